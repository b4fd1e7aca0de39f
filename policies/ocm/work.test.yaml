name: applied
want: {status: Healthy}
object:
  apiVersion: work.open-cluster-management.io/v1
  kind: ManifestWork
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Applied, status: "True"}, {type: Available, status: "True"}]}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: work.open-cluster-management.io/v1
  kind: ManifestWork
  metadata: {name: a, namespace: shop}
---
name: cannot be applied
want: {status: Degraded}
object:
  apiVersion: work.open-cluster-management.io/v1
  kind: ManifestWork
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Applied, status: "False"}]}
---
name: an add-on is starting
want: {status: Progressing}
object:
  apiVersion: addon.open-cluster-management.io/v1alpha1
  kind: ManagedClusterAddOn
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Available, status: "False", reason: WorkNotApplied}]}
---
name: the hub refuses an agent
want: {status: Degraded}
object:
  apiVersion: operator.open-cluster-management.io/v1
  kind: Klusterlet
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Applied, status: "True"}
      - {type: Available, status: "True"}
      - {type: HubConnectionDegraded, status: "True", reason: HubKubeConfigUnauthorized}
---
name: the hub is starting
want: {status: Progressing}
object:
  apiVersion: operator.open-cluster-management.io/v1
  kind: ClusterManager
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Applied, status: "True"}
      - {type: HubPlacementDegraded, status: "True", reason: UnavailablePlacementPod}
