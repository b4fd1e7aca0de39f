name: running
want: {status: Healthy}
object:
  apiVersion: machine.openshift.io/v1beta1
  kind: Machine
  metadata: {name: a, namespace: shop}
  status: {phase: Running, nodeRef: {name: worker-1}}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: machine.openshift.io/v1beta1
  kind: Machine
  metadata: {name: a, namespace: shop}
---
name: waits for its node
want: {status: Progressing}
object:
  apiVersion: machine.openshift.io/v1beta1
  kind: Machine
  metadata: {name: a, namespace: shop}
  status: {phase: Provisioned}
---
name: failed
want: {status: Degraded, terminal: true, message: no such image}
object:
  apiVersion: machine.openshift.io/v1beta1
  kind: Machine
  metadata: {name: a, namespace: shop}
  status: {phase: Failed, errorMessage: no such image}
