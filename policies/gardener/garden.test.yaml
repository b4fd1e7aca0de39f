name: no status
want: {status: Progressing}
object: {apiVersion: operator.gardener.cloud/v1alpha1, kind: Garden, metadata: {name: a}}
---
name: reconciled
want: {status: Healthy}
object:
  apiVersion: operator.gardener.cloud/v1alpha1
  kind: Garden
  metadata: {name: a}
  status:
    lastOperation: {type: Reconcile, state: Succeeded}
    conditions: [{type: RuntimeComponentsHealthy, status: "True"}]
---
name: a health condition is False after a successful reconcile
want: {status: Degraded}
object:
  apiVersion: operator.gardener.cloud/v1alpha1
  kind: Garden
  metadata: {name: landscape, generation: 1}
  status:
    observedGeneration: 1
    lastOperation: {type: Reconcile, state: Succeeded, description: Garden reconciled.}
    conditions:
      - type: VirtualGardenAPIServerAvailable
        status: "True"
        reason: HealthzRequestSucceeded
        message: Check passed.
      - {type: RuntimeComponentsHealthy, status: "True", reason: RuntimeComponentsRunning, message: Check passed.}
      - type: VirtualComponentsHealthy
        status: "False"
        reason: DeploymentUnhealthy
        message: Deployment garden/gardener-scheduler has no available replica
      - type: ObservabilityComponentsHealthy
        status: "True"
        reason: ObservabilityComponentsRunning
        message: Check passed.
