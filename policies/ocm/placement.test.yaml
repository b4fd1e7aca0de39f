name: satisfied
want: {status: Healthy}
object:
  apiVersion: cluster.open-cluster-management.io/v1beta1
  kind: Placement
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: PlacementSatisfied, status: "True"}]}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: cluster.open-cluster-management.io/v1beta1
  kind: Placement
  metadata: {name: a, namespace: shop}
---
name: matches no cluster
want: {status: Suspended}
object:
  apiVersion: cluster.open-cluster-management.io/v1beta1
  kind: Placement
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: PlacementSatisfied, status: "False", reason: NoManagedClusterMatched}]}
---
name: no cluster set is bound
want: {status: Degraded}
object:
  apiVersion: cluster.open-cluster-management.io/v1beta1
  kind: Placement
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: PlacementSatisfied, status: "False", reason: NoManagedClusterSetBindings}]}
---
name: misconfigured
want: {status: Degraded}
object:
  apiVersion: cluster.open-cluster-management.io/v1beta1
  kind: Placement
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: PlacementSatisfied, status: "False", reason: NoManagedClusterMatched}
      - {type: PlacementMisconfigured, status: "True"}
