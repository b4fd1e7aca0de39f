name: ready, with a warning
want: {status: Healthy, note: memory}
object:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {name: a, namespace: data}
  status:
    conditions:
      - {type: AllReplicasReady, status: 'True'}
      - {type: ClusterAvailable, status: 'True'}
      - {type: ReconcileSuccess, status: 'True'}
      - type: NoWarnings
        status: 'False'
        reason: MemoryRequestAndLimitDifferent
        message: memory request and limit differ
---
name: starting
want: {status: Progressing}
object:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {name: a, namespace: data}
  status:
    conditions:
      - {type: AllReplicasReady, status: 'False', reason: NotAllPodsReady}
      - {type: ClusterAvailable, status: 'False', reason: NoEndpointsAvailable}
---
name: a new spec failed
want: {status: Degraded, reason: TLSError}
object:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {name: a, namespace: data, generation: 2}
  status:
    observedGeneration: 1
    conditions:
      - {type: AllReplicasReady, status: 'True'}
      - {type: ClusterAvailable, status: 'True'}
      - {type: ReconcileSuccess, status: 'False', reason: TLSError}
---
name: not reconciled yet
want: {status: Progressing}
object:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {name: a, namespace: data}
  status:
    conditions:
      - {type: AllReplicasReady, status: 'True'}
      - {type: ClusterAvailable, status: 'True'}
      - {type: ReconcileSuccess, status: Unknown}
---
name: scaled to zero
want: {status: Suspended, reason: ScaledToZero}
object:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {name: a, namespace: data}
  spec: {replicas: 0}
  status:
    conditions:
      - {type: AllReplicasReady, status: 'False', reason: ScaledToZero}
      - {type: ClusterAvailable, status: 'False', reason: NoEndpointsAvailable}
---
name: paused
want: {status: Suspended}
object:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {name: a, namespace: data, labels: {rabbitmq.com/pauseReconciliation: 'true'}}
  status: {conditions: [{type: AllReplicasReady, status: 'True'}, {type: ClusterAvailable, status: 'True'}]}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {name: a, namespace: data}
---
name: its TLS Secret does not exist
want:
  status: Degraded
  missing: [Secret/tls]
object:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata: {name: a, namespace: shop}
  spec:
    tls: {secretName: tls}
  status:
    conditions:
      - {type: ReconcileSuccess, status: 'False', reason: TLSError, message: secrets "tls" not found}
---
name: paused since its Secret was not found
want:
  status: Suspended
  missing: []
object:
  apiVersion: rabbitmq.com/v1beta1
  kind: RabbitmqCluster
  metadata:
    name: a
    namespace: shop
    labels: {rabbitmq.com/pauseReconciliation: 'true'}
  spec:
    tls: {secretName: tls}
  status:
    conditions:
      - {type: ReconcileSuccess, status: 'False', reason: TLSError, message: secrets "tls" not found}
