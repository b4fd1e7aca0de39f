name: running
want: {status: Healthy}
object:
  apiVersion: platform.confluent.io/v1beta1
  kind: KsqlDB
  metadata: {name: a, namespace: data}
  status: {phase: RUNNING}
---
name: provisioning
want: {status: Progressing}
object:
  apiVersion: platform.confluent.io/v1beta1
  kind: KsqlDB
  metadata: {name: a, namespace: data}
  status: {phase: PROVISIONING}
---
name: rolling
want: {status: Progressing}
object:
  apiVersion: platform.confluent.io/v1beta1
  kind: KsqlDB
  metadata: {name: a, namespace: data}
  status: {phase: RUNNING, conditions: [{type: platform.confluent.io/rolling, status: 'True'}]}
---
name: a new spec was refused
want: {status: Degraded, reason: ApplyFailed}
object:
  apiVersion: platform.confluent.io/v1beta1
  kind: KsqlDB
  metadata: {name: a, namespace: data, generation: 2}
  status:
    phase: RUNNING
    observedGeneration: 1
    conditions: [{type: platform.confluent.io/cluster-ready, status: 'False', reason: ApplyFailed}]
---
name: ready, with no phase
want: {status: Healthy}
object:
  apiVersion: platform.confluent.io/v1beta1
  kind: Gateway
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: platform.confluent.io/cluster-ready, status: 'True'}]}
---
name: blocked
want: {status: Suspended}
object:
  apiVersion: platform.confluent.io/v1beta1
  kind: KsqlDB
  metadata: {name: a, namespace: data, annotations: {platform.confluent.io/block-reconcile: 'true'}}
  status: {phase: RUNNING}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: platform.confluent.io/v1beta1
  kind: KsqlDB
  metadata: {name: a, namespace: data}
