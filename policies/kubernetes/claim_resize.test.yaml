name: it has not grown yet
want: {status: Progressing, reason: NotResized, message: 2Gi of the 5Gi}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app, creationTimestamp: '2026-03-01T12:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
  status: {phase: Bound, capacity: {storage: 2Gi}}
---
name: a provisioner that counts in powers of ten
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app, creationTimestamp: '2026-03-01T12:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
  status: {phase: Bound, capacity: {storage: 5G}}
---
name: the same size in other units
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app, creationTimestamp: '2026-03-01T12:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
  status: {phase: Bound, capacity: {storage: 5120Mi}}
---
name: no driver has taken the resize up
want: {status: Degraded, reason: NotResized}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app, creationTimestamp: '2026-03-01T12:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
  status: {phase: Bound, capacity: {storage: 2Gi}}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: e36, namespace: app}
    involvedObject: {kind: PersistentVolumeClaim, name: data, namespace: app}
    type: Normal
    reason: ExternalExpanding
    message: waiting for an external controller to expand this PVC
    firstTimestamp: '2026-03-02T11:35:00Z'
    lastTimestamp: '2026-03-02T11:35:00Z'
---
name: the driver refuses the size
want: {status: Degraded, reason: ResizeInfeasible}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app, creationTimestamp: '2026-03-01T12:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
  status: {phase: Bound, capacity: {storage: 2Gi}, allocatedResourceStatuses: {storage: ControllerResizeInfeasible}}
---
name: an Event tells of the failure
want: {status: Degraded, message: at its limit}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app, creationTimestamp: '2026-03-01T12:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
  status: {phase: Bound, capacity: {storage: 2Gi}}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: e37, namespace: app}
    involvedObject: {kind: PersistentVolumeClaim, name: data, namespace: app}
    type: Warning
    reason: VolumeResizeFailed
    message: the disk is at its limit
    firstTimestamp: '2026-03-02T11:59:00Z'
    lastTimestamp: '2026-03-02T11:59:55Z'
---
name: it has grown since that Event
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app, creationTimestamp: '2026-03-01T12:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
  status: {phase: Bound, capacity: {storage: 5Gi}}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: e37, namespace: app}
    involvedObject: {kind: PersistentVolumeClaim, name: data, namespace: app}
    type: Warning
    reason: VolumeResizeFailed
    message: the disk is at its limit
    firstTimestamp: '2026-03-02T11:59:00Z'
    lastTimestamp: '2026-03-02T11:59:55Z'
---
name: the driver refuses the attributes
want: {status: Degraded, reason: ModifyVolumeInfeasible}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app, creationTimestamp: '2026-03-01T12:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
  status: {phase: Bound, capacity: {storage: 5Gi}, modifyVolumeStatus: {status: Infeasible}}
---
name: the file system has not grown under a running pod
want: {status: Degraded, next: Restart the pod}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app, creationTimestamp: '2026-03-01T12:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
  status:
    phase: Bound
    capacity: {storage: 2Gi}
    conditions: [{type: FileSystemResizePending, status: "True", lastTransitionTime: '2026-03-02T11:00:00Z'}]
context:
  - apiVersion: v1
    kind: Pod
    metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
    spec: {containers: [{name: web}], volumes: [{name: d, persistentVolumeClaim: {claimName: data}}]}
    status:
      phase: Running
      conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-02T11:55:00Z'}]
      containerStatuses:
        - {name: web, ready: true, restartCount: 0, state: {running: {startedAt: '2026-03-02T11:55:10Z'}}}
---
name: no pod has it, so it grows at the next mount
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app, creationTimestamp: '2026-03-01T12:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
  status:
    phase: Bound
    capacity: {storage: 2Gi}
    conditions: [{type: FileSystemResizePending, status: "True", lastTransitionTime: '2026-03-02T11:00:00Z'}]
