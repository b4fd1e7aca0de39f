name: attached
want: {status: Healthy}
object:
  apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  metadata: {name: disk}
  spec: {nodeName: n1}
  status: {attached: true}
---
name: no status
want: {status: Progressing, reason: Attaching}
object:
  apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  metadata: {name: disk}
  spec: {nodeName: n1}
---
name: "not attached for too long, on a dead node"
want: {status: Degraded, rootCauses: [Node/n1]}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  metadata: {name: disk, creationTimestamp: "2026-03-02T11:48:20Z"}
  spec: {nodeName: n1}
  status: {attached: false}
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1}
    status: {conditions: [{type: Ready, status: Unknown, reason: NodeStatusUnknown}]}
---
name: it cannot be attached
want: {status: Degraded, reason: AttachError, message: wrong zone}
object:
  apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  metadata: {name: disk}
  spec: {nodeName: n1}
  status: {attached: false, attachError: {message: wrong zone}}
---
name: deletion does not hide that it cannot be detached
want: {status: Degraded, reason: DetachError}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  metadata: {name: disk, deletionTimestamp: "2026-03-02T11:59:55Z"}
  spec: {nodeName: n1}
  status: {attached: true, detachError: {message: busy}}
