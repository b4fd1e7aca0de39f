name: reached
want: {status: Healthy}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: controlplane.operator.openshift.io/v1alpha1
  kind: PodNetworkConnectivityCheck
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Reachable, status: "True"}]}
---
name: no status
want: {status: Unchecked}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: controlplane.operator.openshift.io/v1alpha1
  kind: PodNetworkConnectivityCheck
  metadata: {name: a, namespace: shop}
---
name: not reached
want: {status: Unchecked, note: timed out}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: controlplane.operator.openshift.io/v1alpha1
  kind: PodNetworkConnectivityCheck
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Reachable, status: "False", message: timed out}]}
---
name: being deleted
want: {status: Progressing, reason: Deleting}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: controlplane.operator.openshift.io/v1alpha1
  kind: PodNetworkConnectivityCheck
  metadata: {name: a, namespace: shop, deletionTimestamp: "2026-05-01T11:59:00Z"}
  status: {conditions: [{type: Reachable, status: "True"}]}
