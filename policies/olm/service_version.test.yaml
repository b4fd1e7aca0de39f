name: installed
want: {status: Healthy}
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  metadata: {name: a, namespace: shop}
  status: {phase: Succeeded}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  metadata: {name: a, namespace: shop}
---
name: installing
want: {status: Progressing}
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  metadata: {name: a, namespace: shop}
  status: {phase: Installing}
---
name: failed
want: {status: Degraded, message: install timeout}
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  metadata: {name: a, namespace: shop}
  status: {phase: Failed, message: install timeout}
---
name: a copy
want: {status: Unchecked}
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  metadata: {name: a, namespace: shop, labels: {olm.copiedFrom: operators}}
  status: {phase: Failed}
