name: done
want: {status: Healthy}
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaRebalance
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Ready, status: 'True'}]}
---
name: moving partitions
want: {status: Progressing, reason: Rebalancing}
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaRebalance
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Rebalancing, status: 'True'}]}
---
name: waiting for approval
want: {status: Suspended}
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaRebalance
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: ProposalReady, status: 'True'}]}
---
name: approved automatically
want: {status: Progressing}
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaRebalance
  metadata: {name: a, namespace: data, annotations: {strimzi.io/rebalance-auto-approval: 'true'}}
  status: {conditions: [{type: ProposalReady, status: 'True'}]}
---
name: failed
want: {status: Degraded}
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaRebalance
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: NotReady, status: 'True'}]}
---
name: a template
want: {status: Unchecked}
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaRebalance
  metadata: {name: a, namespace: data, annotations: {strimzi.io/rebalance-template: 'true'}}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: kafka.strimzi.io/v1beta2
  kind: KafkaRebalance
  metadata: {name: a, namespace: data}
