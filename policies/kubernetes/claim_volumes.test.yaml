name: too small
want:
  status: Progressing
  reason: Pending
  message: the nearest, pv1, is too small, with 900Mi for a request of 5Gi
  next: large enough
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
  status: {phase: Pending}
context:
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: pv1}
    spec: {capacity: {storage: 900Mi}, accessModes: [ReadWriteOnce]}
    status: {phase: Available}
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: pv0}
    spec: {capacity: {storage: 5Gi}, accessModes: [ReadWriteOnce], claimRef: {namespace: app, name: logs}}
    status: {phase: Bound}
---
name: another access mode
want: {status: Progressing, message: 'lacks the access mode ReadWriteOnce, having only ReadOnlyMany'}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
  status: {phase: Pending}
context:
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: pv1}
    spec: {capacity: {storage: 5Gi}, accessModes: [ReadOnlyMany]}
    status: {phase: Available}
---
name: another class
want: {status: Progressing, message: 'different storage class, "slow"'}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
  status: {phase: Pending}
context:
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: pv1}
    spec: {capacity: {storage: 5Gi}, accessModes: [ReadWriteOnce], storageClassName: slow}
    status: {phase: Available}
---
name: a class in the old annotation of the volume
want: {status: Progressing, message: 'different storage class, "slow"'}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
  status: {phase: Pending}
context:
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: pv1, annotations: {volume.beta.kubernetes.io/storage-class: slow}}
    spec: {capacity: {storage: 5Gi}, accessModes: [ReadWriteOnce]}
    status: {phase: Available}
---
name: other labels
want: {status: Progressing, message: 'does not meet the selector disk=ssd, having disk=hdd'}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, selector: {matchLabels: {disk: ssd}}}
  status: {phase: Pending}
context:
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: pv1, labels: {disk: hdd}}
    spec: {capacity: {storage: 5Gi}, accessModes: [ReadWriteOnce]}
    status: {phase: Available}
---
name: another volume mode
want: {status: Progressing, message: volumeMode Block}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
  status: {phase: Pending}
context:
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: pv1}
    spec: {capacity: {storage: 5Gi}, accessModes: [ReadWriteOnce], volumeMode: Block}
    status: {phase: Available}
---
name: taken, for too long
want: {status: Degraded, message: already bound to claim app/logs}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app, creationTimestamp: '2026-03-02T11:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
  status: {phase: Pending}
context:
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: pv1}
    spec: {capacity: {storage: 5Gi}, accessModes: [ReadWriteOnce], claimRef: {namespace: app, name: logs}}
    status: {phase: Bound}
---
name: released by an earlier claim
want: {status: Progressing, message: is Released, next: claimRef}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
  status: {phase: Pending}
context:
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: pv1}
    spec: {capacity: {storage: 5Gi}, accessModes: [ReadWriteOnce], claimRef: {namespace: app, name: logs}}
    status: {phase: Released}
---
name: a volume suits it, and binding is under way
want: {status: Progressing, message: not bound yet}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}
  status: {phase: Pending}
context:
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: pv1}
    spec: {capacity: {storage: 5Gi}, accessModes: [ReadWriteOnce]}
    status: {phase: Available}
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: pv2}
    spec: {capacity: {storage: 900Mi}, accessModes: [ReadWriteOnce]}
    status: {phase: Available}
---
name: other claims' volumes say nothing where a driver makes them
want: {status: Progressing, message: not bound to a volume yet}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app, creationTimestamp: '2026-03-02T11:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: fast}
  status: {phase: Pending}
context:
  - {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: fast}, provisioner: disk.example.com}
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: pv1}
    spec:
      capacity: {storage: 5Gi}
      accessModes: [ReadWriteOnce]
      claimRef: {namespace: app, name: logs}
      storageClassName: fast
    status: {phase: Bound}
---
name: a class that only the volumes carry is not missing
want: {status: Degraded, message: too small, missing: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: fast}
  status: {phase: Pending}
context:
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: pv1}
    spec: {capacity: {storage: 900Mi}, accessModes: [ReadWriteOnce], storageClassName: fast}
    status: {phase: Available}
  - apiVersion: v1
    kind: Event
    metadata: {name: e33, namespace: app}
    involvedObject: {kind: PersistentVolumeClaim, name: data, namespace: app}
    type: Warning
    reason: ProvisioningFailed
    message: storageclass.storage.k8s.io "fast" not found
    firstTimestamp: '2026-03-02T11:59:00Z'
    lastTimestamp: '2026-03-02T11:59:55Z'
---
name: a late-binding claim is why its pod fits nowhere
want: {status: Progressing, message: too small, rootCauses: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: fast}
  status: {phase: Pending}
context:
  - apiVersion: v1
    kind: Pod
    metadata: {name: web-1, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
    spec: {containers: [{name: web}], volumes: [{name: d, persistentVolumeClaim: {claimName: data}}]}
    status:
      phase: Pending
      conditions:
        - type: PodScheduled
          status: "False"
          lastTransitionTime: '2026-03-02T11:59:00Z'
          reason: Unschedulable
          message: '0/2 nodes are available: 2 node(s) didn''t find available persistent volumes to bind.'
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: fast}
    provisioner: kubernetes.io/no-provisioner
    volumeBindingMode: WaitForFirstConsumer
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: pv1}
    spec: {capacity: {storage: 900Mi}, accessModes: [ReadWriteOnce], storageClassName: fast}
    status: {phase: Available}
---
name: a driver that nobody runs
want: {status: Degraded, message: provisioner disk.example.com has not taken it up, next: driver is installed}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app, creationTimestamp: '2026-03-02T11:40:00Z'}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: fast}
  status: {phase: Pending}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: e34, namespace: app}
    involvedObject: {kind: PersistentVolumeClaim, name: data, namespace: app}
    type: Normal
    reason: ExternalProvisioning
    message: Waiting for a volume to be created either by the external provisioner 'disk.example.com' or manually
    firstTimestamp: '2026-03-02T11:40:00Z'
    lastTimestamp: '2026-03-02T11:59:55Z'
---
name: a driver that is at work
want: {status: Progressing}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app, creationTimestamp: '2026-03-02T11:40:00Z'}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: fast}
  status: {phase: Pending}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: e34, namespace: app}
    involvedObject: {kind: PersistentVolumeClaim, name: data, namespace: app}
    type: Normal
    reason: ExternalProvisioning
    message: Waiting for a volume to be created either by the external provisioner 'disk.example.com' or manually
    firstTimestamp: '2026-03-02T11:40:00Z'
    lastTimestamp: '2026-03-02T11:59:55Z'
  - apiVersion: v1
    kind: Event
    metadata: {name: e35, namespace: app}
    involvedObject: {kind: PersistentVolumeClaim, name: data, namespace: app}
    type: Normal
    reason: Provisioning
    message: External provisioner is provisioning volume
    firstTimestamp: '2026-03-02T11:40:10Z'
    lastTimestamp: '2026-03-02T11:40:10Z'
---
name: without Events, its class is not among those in the dump
want: {status: Degraded, rootCauses: [StorageClass/fast]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app, creationTimestamp: '2026-03-02T11:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: fast}
  status: {phase: Pending}
context:
  - {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: slow}, provisioner: disk.example.com}
---
name: a new claim gives its class time to appear
want: {status: Progressing, message: but not fast, missing: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app, creationTimestamp: '2026-03-02T11:59:00Z'}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: fast}
  status: {phase: Pending}
context:
  - {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: slow}, provisioner: disk.example.com}
---
name: without Events, its driver is not among those in the dump
want: {status: Degraded, message: provisioner disk.example.com has not}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app, creationTimestamp: '2026-03-02T11:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: fast}
  status: {phase: Pending}
context:
  - {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: fast}, provisioner: disk.example.com}
  - {apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: {name: nfs.example.com}}
---
name: its driver is installed
want: {status: Progressing}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app, creationTimestamp: '2026-03-02T11:00:00Z'}
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, storageClassName: fast}
  status: {phase: Pending}
context:
  - {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: fast}, provisioner: disk.example.com}
  - {apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: {name: disk.example.com}}
