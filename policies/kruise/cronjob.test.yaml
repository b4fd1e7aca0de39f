name: not due yet
want: {status: Healthy}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: AdvancedCronJob
  metadata: {name: nightly, namespace: shop}
  status: {type: BroadcastJob}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: AdvancedCronJob
  metadata: {name: a, namespace: shop}
---
name: paused
want: {status: Suspended}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: AdvancedCronJob
  metadata: {name: a, namespace: shop}
  spec: {paused: true}
---
name: being deleted
want: {status: Progressing, reason: Deleting}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: AdvancedCronJob
  metadata: {name: a, namespace: shop, deletionTimestamp: "2026-03-01T00:00:00Z"}
  status: {type: Job}
