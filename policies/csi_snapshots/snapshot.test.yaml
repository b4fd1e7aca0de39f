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
