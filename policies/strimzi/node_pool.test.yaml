name: every replica has an ID
want: {status: Healthy}
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaNodePool
  metadata: {name: a, namespace: data}
  spec: {replicas: 2}
  status: {nodeIds: [0, 1]}
---
name: a scale-down is held back
want: {status: Progressing, reason: Scaling}
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaNodePool
  metadata: {name: a, namespace: data}
  spec: {replicas: 1}
  status: {nodeIds: [0, 1]}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaNodePool
  metadata: {name: a, namespace: data}
