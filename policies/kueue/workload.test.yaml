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
