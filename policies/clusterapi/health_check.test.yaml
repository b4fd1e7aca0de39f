name: no status
want: {status: Progressing}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineHealthCheck
  metadata: {name: a, namespace: default, generation: 1}
---
name: all healthy
want: {status: Healthy}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineHealthCheck
  metadata: {name: a, namespace: default, generation: 1}
  status:
    expectedMachines: 2
    currentHealthy: 2
    conditions: [{type: RemediationAllowed, status: "True", reason: RemediationAllowed, observedGeneration: 1}]
---
name: one is unhealthy
want: {status: Degraded, reason: UnhealthyMachines}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineHealthCheck
  metadata: {name: a, namespace: default, generation: 1}
  status:
    expectedMachines: 2
    currentHealthy: 1
    conditions: [{type: RemediationAllowed, status: "True", reason: RemediationAllowed, observedGeneration: 1}]
---
name: the missing one is still joining
want: {status: Progressing, reason: MachinesJoining}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineHealthCheck
  metadata: {name: a, namespace: default, generation: 1}
  status:
    expectedMachines: 2
    currentHealthy: 1
    targets: [m]
    conditions: [{type: RemediationAllowed, status: "True", reason: RemediationAllowed, observedGeneration: 1}]
context: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, metadata: {name: m, namespace: default}}]
---
name: remediation has stopped
want: {status: Degraded, reason: TooManyUnhealthy}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineHealthCheck
  metadata: {name: a, namespace: default, generation: 1}
  status: {conditions: [{type: RemediationAllowed, status: "False", reason: TooManyUnhealthy, observedGeneration: 1}]}
---
name: remediation has stopped in the old style
want: {status: Degraded, reason: TooManyUnhealthy}
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineHealthCheck
  metadata: {name: a, namespace: default, generation: 1}
  status: {conditions: [{type: RemediationAllowed, status: "False", severity: Warning, reason: TooManyUnhealthy}]}
