name: ready, with two warnings
want: {status: Healthy, note: min.insync}
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: Kafka
  metadata: {name: a, namespace: data}
  status:
    conditions:
      - {type: Warning, status: 'True', reason: KafkaMinInsyncReplicas, message: min.insync.replicas is not set}
      - {type: Warning, status: 'True', reason: DeprecatedFields, message: a field is deprecated}
      - {type: Ready, status: 'True'}
---
name: being created
want: {status: Progressing, reason: Creating}
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: Kafka
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: NotReady, status: 'True', reason: Creating}]}
---
name: a roll timed out
want: {status: Degraded, reason: TimeoutException}
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: Kafka
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: NotReady, status: 'True', reason: TimeoutException, message: pod a-0 is not ready}]}
---
name: an invalid spec
want: {status: Degraded, terminal: false}
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: Kafka
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: NotReady, status: 'True', reason: InvalidResourceException}]}
---
name: a failure of the previous spec
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: Kafka
  metadata: {name: a, namespace: data, generation: 3}
  status: {observedGeneration: 2, conditions: [{type: NotReady, status: 'True', reason: InvalidResourceException}]}
---
name: paused
want: {status: Suspended}
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: Kafka
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: ReconciliationPaused, status: 'True'}]}
---
name: created paused
want: {status: Suspended}
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: Kafka
  metadata: {name: a, namespace: data, annotations: {strimzi.io/pause-reconciliation: 'true'}}
---
name: a topic that Kafka refuses
want: {status: Degraded, reason: KafkaError}
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaTopic
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Ready, status: 'False', reason: KafkaError}]}
---
name: a topic of a failed cluster
want: {status: Degraded, rootCauses: [Kafka/main]}
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaTopic
  metadata: {name: a, namespace: data, labels: {strimzi.io/cluster: main}}
  status: {conditions: [{type: Ready, status: 'False', reason: KafkaError}]}
context:
  - apiVersion: kafka.strimzi.io/v1beta2
    kind: Kafka
    metadata: {name: main, namespace: data}
    status: {conditions: [{type: NotReady, status: 'True', reason: TimeoutException}]}
---
name: an unmanaged topic
want: {status: Suspended, reason: Unmanaged}
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaTopic
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Unmanaged, status: 'True'}]}
---
name: a topic gaining replicas
want: {status: Progressing, reason: ReplicasChanging}
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaTopic
  metadata: {name: a, namespace: data}
  status: {replicasChange: {state: ongoing}, conditions: [{type: Ready, status: 'True'}]}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: Kafka
  metadata: {name: a, namespace: data}
---
name: the password Secret does not exist
want:
  status: Degraded
  missing: [Secret/pw]
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaUser
  metadata: {name: a, namespace: shop, generation: 2}
  status:
    observedGeneration: 2
    conditions:
      - {type: NotReady, status: 'True', reason: InvalidResourceException, message: Secret pw with requested user
          password does not exist.}
---
name: the user was edited after its Secret was not found
want:
  status: Progressing
  missing: []
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaUser
  metadata: {name: a, namespace: shop, generation: 2}
  status:
    observedGeneration: 1
    conditions:
      - {type: NotReady, status: 'True', reason: InvalidResourceException, message: Secret pw with requested user
          password does not exist.}
---
name: the metrics ConfigMap does not exist
want:
  status: Degraded
  missing: [ConfigMap/metrics]
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: Kafka
  metadata: {name: a, namespace: shop, generation: 2}
  status:
    observedGeneration: 2
    conditions:
      - {type: NotReady, status: 'True', reason: InvalidResourceException, message: ConfigMap metrics does not exist}
---
name: a trusted certificate does not exist
want:
  status: Degraded
  missing: [Secret/ca]
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaConnect
  metadata: {name: a, namespace: shop, generation: 2}
  status:
    observedGeneration: 2
    conditions:
      - {type: NotReady, status: 'True', reason: InvalidResourceException, message: Secret ca not found in namespace
          shop}
---
name: an absent key is no absent Secret
want:
  status: Degraded
  missing: []
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaConnect
  metadata: {name: a, namespace: shop, generation: 2}
  status:
    observedGeneration: 2
    conditions:
      - {type: NotReady, status: 'True', reason: InvalidResourceException, message: 'Items with key(s) [ca.crt] are
          missing in Secret ca'}
