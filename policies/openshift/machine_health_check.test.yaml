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
---
name: no controller runs, and it has no machines
want: {status: Unchecked, reason: NoMachines}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: machine.openshift.io/v1beta1
  kind: MachineHealthCheck
  metadata: {name: a, namespace: shop, creationTimestamp: "2026-05-01T11:00:00Z"}
  spec: {selector: {matchLabels: {spot: "yes"}}}
---
name: it has machines that nobody watches
want: {status: Progressing, reason: NoStatus}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: machine.openshift.io/v1beta1
  kind: MachineHealthCheck
  metadata: {name: a, namespace: shop, creationTimestamp: "2026-05-01T11:00:00Z"}
  spec: {selector: {matchLabels: {spot: "yes"}}}
context:
  - apiVersion: machine.openshift.io/v1beta1
    kind: Machine
    metadata: {name: m, namespace: shop, labels: {spot: "yes"}}
    status: {phase: Running}
---
name: an early version writes only counts
want: {status: Healthy}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: machine.openshift.io/v1beta1
  kind: MachineHealthCheck
  metadata: {name: a, namespace: shop}
  status: {expectedMachines: 2, currentHealthy: 2}
