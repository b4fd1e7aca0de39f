name: available, with no managed DNS
want: {status: Healthy}
object:
  apiVersion: operator.openshift.io/v1
  kind: IngressController
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Available, status: "True"}
      - {type: Degraded, status: "False"}
      - {type: DNSManaged, status: "False"}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: operator.openshift.io/v1
  kind: IngressController
  metadata: {name: a, namespace: shop}
---
name: a router pod is starting
want: {status: Progressing}
object:
  apiVersion: operator.openshift.io/v1
  kind: IngressController
  metadata: {name: a, namespace: shop}
  status:
    conditions: [{type: Available, status: "True"}, {type: DeploymentReplicasAllAvailable, status: "False"}]
---
name: refused
want: {status: Degraded}
object:
  apiVersion: operator.openshift.io/v1
  kind: IngressController
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Admitted, status: "False", reason: Invalid, message: the domain is taken}]}
---
name: past the grace period
want: {status: Degraded}
object:
  apiVersion: operator.openshift.io/v1
  kind: IngressController
  metadata: {name: a, namespace: shop}
  status:
    conditions: [{type: Available, status: "False"}, {type: Degraded, status: "True", reason: DegradedConditions}]
