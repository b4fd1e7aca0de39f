name: scanned
want: {status: Healthy}
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: ImageScan
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: ImageScanned, status: "True"}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: ImageScan
  metadata: {name: a, namespace: shop}
---
name: the registry refuses
want: {status: Degraded}
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: ImageScan
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: ImageScanned, status: "False", reason: Error}
