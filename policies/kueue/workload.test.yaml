name: admitted
want: {status: Healthy}
object:
  apiVersion: kueue.x-k8s.io/v1beta1
  kind: Workload
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Admitted, status: "True"}]}
---
name: queued
want: {status: Progressing, reason: Pending}
object:
  apiVersion: kueue.x-k8s.io/v1beta1
  kind: Workload
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: QuotaReserved, status: "False", reason: Pending}]}
---
name: no such queue
want: {status: Degraded}
object:
  apiVersion: kueue.x-k8s.io/v1beta1
  kind: Workload
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: QuotaReserved, status: "False", reason: Inadmissible}]}
---
name: preempted
want: {status: Progressing}
object:
  apiVersion: kueue.x-k8s.io/v1beta1
  kind: Workload
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Admitted, status: "True"}, {type: Evicted, status: "True", reason: Preempted}]}
---
name: failed
want: {status: Degraded, terminal: true}
object:
  apiVersion: kueue.x-k8s.io/v1beta1
  kind: Workload
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Finished, status: "True", reason: Failed}]}
---
name: switched off
want: {status: Suspended}
object:
  apiVersion: kueue.x-k8s.io/v1beta1
  kind: Workload
  metadata: {name: a, namespace: default}
  spec: {active: false}
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: kueue.x-k8s.io/v1beta1
  kind: Workload
  metadata: {name: a, namespace: default}
---
name: its queue does not exist
want:
  status: Degraded
  reason: Misconfigured
  missing: [LocalQueue/gpu]
object:
  apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata: {name: a, namespace: shop}
  spec: {queueName: gpu}
  status:
    conditions:
      - {type: QuotaReserved, status: 'False', reason: Misconfigured, message: LocalQueue gpu doesn't exist}
---
name: its queue is only held
want:
  status: Progressing
  missing: []
object:
  apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata: {name: a, namespace: shop}
  spec: {queueName: gpu}
  status:
    conditions:
      - {type: QuotaReserved, status: 'False', reason: Suspended, message: LocalQueue gpu is inactive}
