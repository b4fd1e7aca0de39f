name: active
want: {status: Healthy}
object:
  apiVersion: kueue.x-k8s.io/v1beta1
  kind: ClusterQueue
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Active, status: "True"}]}
---
name: no such flavor
want: {status: Degraded, reason: FlavorNotFound}
object:
  apiVersion: kueue.x-k8s.io/v1beta1
  kind: ClusterQueue
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Active, status: "False", reason: FlavorNotFound}]}
---
name: held
want: {status: Suspended}
object:
  apiVersion: kueue.x-k8s.io/v1beta1
  kind: ClusterQueue
  metadata: {name: a, namespace: default}
  spec: {stopPolicy: Hold}
  status: {conditions: [{type: Active, status: "False", reason: Stopped}]}
---
name: its cluster queue is held
want: {status: Suspended}
object:
  apiVersion: kueue.x-k8s.io/v1beta1
  kind: LocalQueue
  metadata: {name: a, namespace: default}
  spec: {clusterQueue: c}
  status: {conditions: [{type: Active, status: "False"}]}
context: [{apiVersion: kueue.x-k8s.io/v1beta1, kind: ClusterQueue, metadata: {name: c}, spec: {stopPolicy: Hold}}]
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: kueue.x-k8s.io/v1beta1
  kind: LocalQueue
  metadata: {name: a, namespace: default}
---
name: its ClusterQueue does not exist
want:
  status: Degraded
  missing: [ClusterQueue/gpu]
object:
  apiVersion: kueue.x-k8s.io/v1beta2
  kind: LocalQueue
  metadata: {name: a, namespace: shop}
  spec: {clusterQueue: gpu}
  status:
    conditions:
      - {type: Active, status: 'False', reason: ClusterQueueDoesNotExist}
---
name: its ClusterQueue exists, and is not active
want:
  status: Degraded
  missing: []
object:
  apiVersion: kueue.x-k8s.io/v1beta2
  kind: LocalQueue
  metadata: {name: a, namespace: shop}
  spec: {clusterQueue: gpu}
  status:
    conditions:
      - {type: Active, status: 'False', reason: ClusterQueueIsInactive}
