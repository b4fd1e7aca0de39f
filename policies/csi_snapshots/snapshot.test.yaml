name: ready
want: {status: Healthy}
object:
  apiVersion: snapshot.storage.k8s.io/v1
  kind: VolumeSnapshot
  metadata: {name: a, namespace: default}
  status: {readyToUse: true}
---
name: being taken
want: {status: Progressing, reason: NotReadyToUse}
object:
  apiVersion: snapshot.storage.k8s.io/v1
  kind: VolumeSnapshotContent
  metadata: {name: a, namespace: default}
  status: {readyToUse: false}
---
name: failed
want: {status: Degraded, message: over quota}
object:
  apiVersion: snapshot.storage.k8s.io/v1
  kind: VolumeSnapshot
  metadata: {name: a, namespace: default}
  status: {readyToUse: false, error: {message: over quota}}
---
name: its content failed
want: {status: Degraded, rootCauses: [VolumeSnapshotContent/c]}
object:
  apiVersion: snapshot.storage.k8s.io/v1
  kind: VolumeSnapshot
  metadata: {name: a, namespace: default}
  status: {readyToUse: false, boundVolumeSnapshotContentName: c}
context:
  - apiVersion: snapshot.storage.k8s.io/v1
    kind: VolumeSnapshotContent
    metadata: {name: c}
    status: {error: {message: over quota}}
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: snapshot.storage.k8s.io/v1
  kind: VolumeSnapshot
  metadata: {name: a, namespace: default}
---
name: no controller has answered for days
want: {status: Degraded, message: no snapshot controller}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: snapshot.storage.k8s.io/v1
  kind: VolumeSnapshot
  metadata: {name: a, namespace: app, creationTimestamp: '2026-02-20T02:00:00Z'}
---
name: no driver has answered for days
want: {status: Degraded, message: disk.example.com}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: snapshot.storage.k8s.io/v1
  kind: VolumeSnapshotContent
  metadata: {name: a, creationTimestamp: '2026-02-20T02:00:00Z'}
  spec: {driver: disk.example.com}
---
name: a large one takes its time
want: {status: Progressing}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: snapshot.storage.k8s.io/v1
  kind: VolumeSnapshot
  metadata: {name: a, namespace: app, creationTimestamp: '2026-03-02T02:00:00Z'}
  status: {readyToUse: false}
