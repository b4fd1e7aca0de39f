name: may remediate
want: {status: Healthy}
object:
  apiVersion: machine.openshift.io/v1beta1
  kind: MachineHealthCheck
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: RemediationAllowed, status: "True"}]}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: machine.openshift.io/v1beta1
  kind: MachineHealthCheck
  metadata: {name: a, namespace: shop}
---
name: too many are unhealthy
want: {status: Degraded}
object:
  apiVersion: machine.openshift.io/v1beta1
  kind: MachineHealthCheck
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: RemediationAllowed, status: "False", reason: TooManyUnhealthy}]}
---
name: paused
want: {status: Suspended}
object:
  apiVersion: machine.openshift.io/v1beta1
  kind: MachineHealthCheck
  metadata: {name: a, namespace: shop, annotations: {cluster.x-k8s.io/paused: ''}}
  status: {conditions: [{type: RemediationAllowed, status: "True"}]}
