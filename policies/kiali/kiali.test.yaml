name: the last run succeeded
want: {status: Healthy}
object:
  apiVersion: kiali.io/v1alpha1
  kind: Kiali
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Running, status: "True", reason: Successful}
      - {type: Successful, status: "True", reason: Successful}
      - {type: Failure, status: "False"}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: kiali.io/v1alpha1
  kind: Kiali
  metadata: {name: a, namespace: shop}
---
name: a run is under way
want: {status: Progressing, reason: Running}
object:
  apiVersion: kiali.io/v1alpha1
  kind: Kiali
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Running, status: "True", reason: Running}
      - {type: Successful, status: "False", reason: Successful}
---
name: a retry after a failure
want: {status: Degraded, message: no such image}
object:
  apiVersion: kiali.io/v1alpha1
  kind: Kiali
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Running, status: "True", reason: Running}
      - {type: Failure, status: "True", reason: Failed, message: no such image}
