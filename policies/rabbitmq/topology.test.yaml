name: declared
want: {status: Healthy}
object:
  apiVersion: rabbitmq.com/v1beta1
  kind: Queue
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Ready, status: 'True'}]}
---
name: a new spec was refused
want: {status: Degraded}
object:
  apiVersion: rabbitmq.com/v1beta1
  kind: Queue
  metadata: {name: a, namespace: data, generation: 2}
  status: {observedGeneration: 1, conditions: [{type: Ready, status: 'False', reason: FailedCreateOrUpdate}]}
---
name: its cluster is starting
want: {status: Progressing}
object:
  apiVersion: rabbitmq.com/v1beta1
  kind: Queue
  metadata: {name: a, namespace: data}
  spec: {rabbitmqClusterReference: {name: mq}}
  status: {conditions: [{type: Ready, status: 'False', reason: FailedCreateOrUpdate}]}
context:
  - apiVersion: rabbitmq.com/v1beta1
    kind: RabbitmqCluster
    metadata: {name: mq, namespace: data}
    status:
      conditions:
        - {type: AllReplicasReady, status: 'False', reason: NotAllPodsReady}
        - {type: ClusterAvailable, status: 'False', reason: NoEndpointsAvailable}
---
name: refused by a running cluster
want: {status: Degraded}
object:
  apiVersion: rabbitmq.com/v1beta1
  kind: Queue
  metadata: {name: a, namespace: data}
  spec: {rabbitmqClusterReference: {name: mq}}
  status: {conditions: [{type: Ready, status: 'False', reason: FailedCreateOrUpdate}]}
context:
  - apiVersion: rabbitmq.com/v1beta1
    kind: RabbitmqCluster
    metadata: {name: mq, namespace: data}
    status: {conditions: [{type: AllReplicasReady, status: 'True'}, {type: ClusterAvailable, status: 'True'}]}
---
name: its cluster is scaled to zero
want: {status: Suspended}
object:
  apiVersion: rabbitmq.com/v1beta1
  kind: Queue
  metadata: {name: a, namespace: data}
  status:
    conditions: [{type: Ready, status: 'False', reason: FailedCreateOrUpdate, message: the cluster is scaled to zero}]
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: rabbitmq.com/v1beta1
  kind: Queue
  metadata: {name: a, namespace: data}
---
name: still Ready after its cluster was deleted
want:
  status: Degraded
  missing: [RabbitmqCluster/mq]
collected: [RabbitmqCluster.rabbitmq.com]
object:
  apiVersion: rabbitmq.com/v1beta1
  kind: Queue
  metadata: {name: a, namespace: shop}
  spec:
    rabbitmqClusterReference: {name: mq}
  status:
    conditions:
      - {type: Ready, status: 'True', reason: SuccessfulCreateOrUpdate}
---
name: its cluster is only not in the dump
want:
  status: Healthy
  missing: []
object:
  apiVersion: rabbitmq.com/v1beta1
  kind: Queue
  metadata: {name: a, namespace: shop}
  spec:
    rabbitmqClusterReference: {name: mq}
  status:
    conditions:
      - {type: Ready, status: 'True', reason: SuccessfulCreateOrUpdate}
