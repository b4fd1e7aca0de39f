name: saved
want: {status: Healthy}
object:
  apiVersion: k3s.cattle.io/v1
  kind: ETCDSnapshotFile
  metadata: {name: a}
  spec: {nodeName: one}
  status: {creationTime: "2026-03-01T01:00:00Z", readyToUse: true}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: k3s.cattle.io/v1
  kind: ETCDSnapshotFile
  metadata: {name: a}
---
name: failed, and only another node has saved since
want: {status: Degraded, message: disk full, gates: true}
object:
  apiVersion: k3s.cattle.io/v1
  kind: ETCDSnapshotFile
  metadata: {name: a}
  spec: {nodeName: one}
  status: {creationTime: "2026-03-01T01:00:00Z", error: {message: disk full}}
context:
  - apiVersion: k3s.cattle.io/v1
    kind: ETCDSnapshotFile
    metadata: {name: b}
    spec: {nodeName: two}
    status: {creationTime: "2026-03-01T02:00:00Z", readyToUse: true}
---
name: the node has saved one since
want: {status: Degraded, gates: false}
object:
  apiVersion: k3s.cattle.io/v1
  kind: ETCDSnapshotFile
  metadata: {name: a}
  spec: {nodeName: one}
  status: {creationTime: "2026-03-01T01:00:00Z", error: {message: disk full}}
context:
  - apiVersion: k3s.cattle.io/v1
    kind: ETCDSnapshotFile
    metadata: {name: b}
    spec: {nodeName: one}
    status: {creationTime: "2026-03-01T02:00:00Z", readyToUse: true}
