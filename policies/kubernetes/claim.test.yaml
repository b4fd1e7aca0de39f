name: bound
want: {status: Healthy}
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app}
  spec: {storageClassName: fast}
  status: {phase: Bound}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app}
---
name: a driver may take an hour
want: {status: Progressing, reason: Pending, missing: []}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app, creationTimestamp: "2026-03-02T11:00:00Z"}
  spec: {storageClassName: fast}
  status: {phase: Pending}
---
name: its volume is gone
want: {status: Degraded, reason: Lost, terminal: false}
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app}
  spec: {storageClassName: fast}
  status: {phase: Lost}
---
name: "its class is absent, by an Event"
want: {status: Degraded, rootCauses: [StorageClass/fast]}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app}
  spec: {storageClassName: fast}
  status: {phase: Pending}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: provisioningfailed-20, namespace: app}
    involvedObject: {kind: PersistentVolumeClaim, namespace: app, name: data}
    type: Warning
    reason: ProvisioningFailed
    message: 'storageclass.storage.k8s.io "fast" not found'
    lastTimestamp: "2026-03-02T11:59:40Z"
---
name: its class is absent from a bundle
want: {status: Degraded, missing: [StorageClass/fast]}
collected: [StorageClass.storage.k8s.io]
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app}
  spec: {storageClassName: fast}
  status: {phase: Pending}
---
name: the class has since been made
want: {status: Progressing, missing: []}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app}
  spec: {storageClassName: fast}
  status: {phase: Pending}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: provisioningfailed-20, namespace: app}
    involvedObject: {kind: PersistentVolumeClaim, namespace: app, name: data}
    type: Warning
    reason: ProvisioningFailed
    message: 'storageclass.storage.k8s.io "fast" not found'
    lastTimestamp: "2026-03-02T11:59:40Z"
  - {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: fast}}
---
name: "the driver fails, and the controller says that it waits"
want: {status: Degraded, message: out of capacity}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app}
  spec: {storageClassName: fast}
  status: {phase: Pending}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: provisioningfailed-60, namespace: app}
    involvedObject: {kind: PersistentVolumeClaim, namespace: app, name: data}
    type: Warning
    reason: ProvisioningFailed
    message: out of capacity
    lastTimestamp: "2026-03-02T11:59:00Z"
  - apiVersion: v1
    kind: Event
    metadata: {name: externalprovisioning-5, namespace: app}
    involvedObject: {kind: PersistentVolumeClaim, namespace: app, name: data}
    type: Normal
    reason: ExternalProvisioning
    message: waiting
    lastTimestamp: "2026-03-02T11:59:55Z"
---
name: a failure of an hour ago is stale
want: {status: Progressing}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app}
  spec: {storageClassName: fast}
  status: {phase: Pending}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: provisioningfailed-3600, namespace: app}
    involvedObject: {kind: PersistentVolumeClaim, namespace: app, name: data}
    type: Warning
    reason: ProvisioningFailed
    message: out of capacity
    lastTimestamp: "2026-03-02T11:00:00Z"
---
name: "no class and no volume, for too long"
want: {status: Degraded, message: no storage class}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app, creationTimestamp: "2026-03-02T11:48:20Z"}
  spec: {}
  status: {phase: Pending}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: failedbinding-5, namespace: app}
    involvedObject: {kind: PersistentVolumeClaim, namespace: app, name: data}
    type: Normal
    reason: FailedBinding
    message: no storage class is set
    lastTimestamp: "2026-03-02T11:59:55Z"
---
name: "binds on first use, and is unused"
want: {status: Suspended, reason: WaitForFirstConsumer}
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app}
  spec: {storageClassName: fast}
  status: {phase: Pending}
context:
  - {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: fast}, volumeBindingMode: WaitForFirstConsumer}
---
name: "binds on first use, by an Event"
want: {status: Suspended}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app}
  spec: {storageClassName: fast}
  status: {phase: Pending}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: waitforfirstconsumer-5, namespace: app}
    involvedObject: {kind: PersistentVolumeClaim, namespace: app, name: data}
    type: Normal
    reason: WaitForFirstConsumer
    message: waiting
    lastTimestamp: "2026-03-02T11:59:55Z"
---
name: "its pod is not in the dump, and an Event tells of it"
want: {status: Progressing, reason: WaitForFirstConsumer}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app}
  spec: {storageClassName: fast}
  status: {phase: Pending}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: waitforpodscheduled-5, namespace: app}
    involvedObject: {kind: PersistentVolumeClaim, namespace: app, name: data}
    type: Normal
    reason: WaitForPodScheduled
    message: waiting for pod db-0
    lastTimestamp: "2026-03-02T11:59:55Z"
---
name: its pod fits nowhere
want: {status: Degraded, rootCauses: [Pod/web-1]}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app}
  spec: {storageClassName: fast}
  status: {phase: Pending}
context:
  - {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: fast}, volumeBindingMode: WaitForFirstConsumer}
  - apiVersion: v1
    kind: Pod
    metadata: {name: web-1, namespace: app}
    spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
    status:
      phase: Pending
      conditions:
        - type: PodScheduled
          status: "False"
          reason: Unschedulable
          message: "3 Insufficient cpu."
          lastTransitionTime: "2026-03-02T11:48:20Z"
---
name: "a node is chosen, so it waits for the driver"
want: {status: Progressing, reason: Pending}
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app, annotations: {volume.kubernetes.io/selected-node: n1}}
  spec: {storageClassName: fast}
  status: {phase: Pending}
context:
  - {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: fast}, volumeBindingMode: WaitForFirstConsumer}
---
name: being resized
want: {status: Progressing}
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app}
  spec: {storageClassName: fast}
  status: {phase: Bound, conditions: [{type: Resizing, status: "True"}]}
---
name: the file system grows at the next mount
want: {status: Healthy}
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app}
  spec: {storageClassName: fast}
  status: {phase: Bound, conditions: [{type: FileSystemResizePending, status: "True"}]}
---
name: the resize failed
want: {status: Degraded, reason: ControllerResizeError}
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app}
  spec: {storageClassName: fast}
  status: {phase: Bound, conditions: [{type: Resizing, status: "True"}, {type: ControllerResizeError, status: "True"}]}
---
name: deleted while a pod uses it
want: {status: Degraded, reason: Deleting, rootCauses: [Pod/web-1]}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: app, deletionTimestamp: "2026-03-02T11:48:20Z"}
  spec: {storageClassName: fast}
  status: {phase: Bound}
context:
  - apiVersion: v1
    kind: Pod
    metadata: {name: web-1, namespace: app}
    spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
name: the driver has been resizing for hours
want: {status: Degraded, message: being resized}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: a, namespace: shop}
  status: {phase: Bound, conditions: [{type: Resizing, status: "True", lastTransitionTime: "2026-03-01T08:00:00Z"}]}
---
name: the driver has been resizing for half an hour
want: {status: Progressing}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: a, namespace: shop}
  status: {phase: Bound, conditions: [{type: Resizing, status: "True", lastTransitionTime: "2026-03-01T11:30:00Z"}]}
