name: bound
want: {status: Healthy}
object:
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: disk}
  status: {phase: Bound}
---
name: available
want: {status: Healthy}
object:
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: disk}
  status: {phase: Available}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: disk}
---
name: released and retained
want: {status: Suspended}
object:
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: disk}
  spec: {persistentVolumeReclaimPolicy: Retain}
  status: {phase: Released}
---
name: "released, and about to be deleted"
want: {status: Progressing}
object:
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: disk}
  spec: {persistentVolumeReclaimPolicy: Delete}
  status: {phase: Released}
---
name: it could not be reclaimed
want: {status: Degraded, message: disk is busy}
object:
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: disk}
  status: {phase: Failed, message: disk is busy}
