name: available
want: {status: Healthy}
object:
  apiVersion: cluster.open-cluster-management.io/v1
  kind: ManagedCluster
  metadata: {name: a}
  status:
    conditions:
      - {type: ManagedClusterJoined, status: "True"}
      - {type: ManagedClusterConditionAvailable, status: "True"}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: cluster.open-cluster-management.io/v1
  kind: ManagedCluster
  metadata: {name: a}
---
name: joining
want: {status: Progressing}
object:
  apiVersion: cluster.open-cluster-management.io/v1
  kind: ManagedCluster
  metadata: {name: a}
  status: {conditions: [{type: HubAcceptedManagedCluster, status: "True"}]}
---
name: its API server is down
want: {status: Degraded}
object:
  apiVersion: cluster.open-cluster-management.io/v1
  kind: ManagedCluster
  metadata: {name: a}
  status: {conditions: [{type: ManagedClusterConditionAvailable, status: "False"}]}
---
name: its agent is silent
want: {status: Unknown}
object:
  apiVersion: cluster.open-cluster-management.io/v1
  kind: ManagedCluster
  metadata: {name: a}
  status:
    conditions:
      - type: ManagedClusterConditionAvailable
        status: Unknown
        reason: ManagedClusterLeaseUpdateStopped
