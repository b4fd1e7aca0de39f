name: ready
want: {status: Healthy}
object:
  apiVersion: v1
  kind: Node
  metadata: {name: n1}
  status: {conditions: [{type: Ready, status: "True"}, {type: DiskPressure, status: "False"}]}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: v1
  kind: Node
  metadata: {name: n1}
---
name: silent
want: {status: Degraded, reason: NodeStatusUnknown, impact: down}
object:
  apiVersion: v1
  kind: Node
  metadata: {name: n1}
  status: {conditions: [{type: Ready, status: Unknown, reason: NodeStatusUnknown}]}
---
name: no longer ready
want: {status: Degraded, reason: KubeletNotReady}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Node
  metadata: {name: n1, creationTimestamp: "2026-03-02T09:30:00Z"}
  status:
    conditions: [{type: Ready, status: "False", reason: KubeletNotReady, lastTransitionTime: "2026-03-02T11:59:30Z"}]
---
name: joining
want: {status: Progressing}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Node
  metadata: {name: n1, creationTimestamp: "2026-03-02T11:59:00Z"}
  status:
    conditions: [{type: Ready, status: "False", reason: KubeletNotReady, lastTransitionTime: "2026-03-02T11:59:00Z"}]
---
name: it has not joined in ten minutes
want: {status: Degraded}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Node
  metadata: {name: n1, creationTimestamp: "2026-03-02T11:48:20Z"}
  status:
    conditions: [{type: Ready, status: "False", reason: KubeletNotReady, lastTransitionTime: "2026-03-02T11:48:20Z"}]
---
name: short of disk
want: {status: Degraded, reason: KubeletHasDiskPressure, impact: partial}
object:
  apiVersion: v1
  kind: Node
  metadata: {name: n1}
  status:
    conditions: [{type: Ready, status: "True"}, {type: DiskPressure, status: "True", reason: KubeletHasDiskPressure}]
---
name: its network is gone
want: {status: Degraded, reason: NetworkUnavailable}
object:
  apiVersion: v1
  kind: Node
  metadata: {name: n1}
  status: {conditions: [{type: Ready, status: "True"}, {type: NetworkUnavailable, status: "True"}]}
---
name: cordoned
want: {status: Suspended, reason: Cordoned}
object:
  apiVersion: v1
  kind: Node
  metadata: {name: n1}
  spec: {unschedulable: true}
  status: {conditions: [{type: Ready, status: "True"}]}
---
name: a cordon does not hide pressure
want: {status: Degraded}
object:
  apiVersion: v1
  kind: Node
  metadata: {name: n1}
  spec: {unschedulable: true}
  status: {conditions: [{type: Ready, status: "True"}, {type: MemoryPressure, status: "True"}]}
---
name: being scaled down
want: {status: Progressing, gates: false}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Node
  metadata: {name: n1}
  spec: {taints: [{key: ToBeDeletedByClusterAutoscaler}]}
  status:
    conditions: [{type: Ready, status: Unknown, reason: NodeStatusUnknown, lastTransitionTime: "2026-03-02T11:59:00Z"}]
---
name: "scaled down, and still there"
want: {status: Degraded, gates: true}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Node
  metadata: {name: n1}
  spec: {taints: [{key: ToBeDeletedByClusterAutoscaler}]}
  status:
    conditions: [{type: Ready, status: Unknown, reason: NodeStatusUnknown, lastTransitionTime: "2026-03-02T11:48:20Z"}]
---
name: being deleted
want: {status: Progressing, reason: Deleting, gates: false}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Node
  metadata: {name: n1, deletionTimestamp: "2026-03-02T11:59:00Z"}
  status:
    conditions: [{type: Ready, status: Unknown, reason: NodeStatusUnknown, lastTransitionTime: "2026-03-02T11:59:30Z"}]
