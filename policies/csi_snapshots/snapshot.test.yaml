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
---
name: its claim does not exist
want:
  status: Degraded
  missing: [PersistentVolumeClaim/data]
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: snapshot.storage.k8s.io/v1
  kind: VolumeSnapshot
  metadata: {name: a, namespace: shop, creationTimestamp: '2026-03-01T11:58:00Z'}
  spec:
    volumeSnapshotClassName: fast
    source: {persistentVolumeClaimName: data}
  status:
    readyToUse: false
    error: {message: 'Failed to create snapshot content with error failed to retrieve PVC data from the lister: "persistentvolumeclaim
        \"data\" not found"'}
---
name: its class does not exist
want:
  status: Degraded
  missing: [VolumeSnapshotClass/fast]
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: snapshot.storage.k8s.io/v1
  kind: VolumeSnapshot
  metadata: {name: a, namespace: shop, creationTimestamp: '2026-03-01T11:58:00Z'}
  spec:
    volumeSnapshotClassName: fast
    source: {persistentVolumeClaimName: data}
  status:
    readyToUse: false
    error: {message: Failed to get snapshot class with error volumesnapshotclass.snapshot.storage.k8s.io "fast" not
        found}
---
name: its class was deleted after it was taken
want:
  status: Healthy
  missing: []
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: snapshot.storage.k8s.io/v1
  kind: VolumeSnapshot
  metadata: {name: a, namespace: shop, creationTimestamp: '2026-03-01T11:58:00Z'}
  spec:
    volumeSnapshotClassName: fast
    source: {persistentVolumeClaimName: data}
  status:
    readyToUse: true
    error: {message: Failed to get snapshot class with error volumesnapshotclass.snapshot.storage.k8s.io "fast" not
        found}
---
name: a new snapshot waits for its claim
want: {status: Progressing, reason: Retrying}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: snapshot.storage.k8s.io/v1
  kind: VolumeSnapshot
  metadata: {name: a, namespace: shop, creationTimestamp: '2026-03-01T11:58:00Z'}
  spec:
    volumeSnapshotClassName: fast
    source: {persistentVolumeClaimName: data}
  status:
    readyToUse: false
    error: {message: 'Failed to create snapshot content with error the PVC data is not yet bound to a PV, will not
        attempt to take a snapshot'}
---
name: the claim never binds
want: {status: Degraded, reason: SnapshotError}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: snapshot.storage.k8s.io/v1
  kind: VolumeSnapshot
  metadata: {name: a, namespace: shop, creationTimestamp: '2026-03-01T11:00:00Z'}
  spec:
    volumeSnapshotClassName: fast
    source: {persistentVolumeClaimName: data}
  status:
    readyToUse: false
    error: {message: 'Failed to create snapshot content with error the PVC data is not yet bound to a PV, will not
        attempt to take a snapshot'}
