name: no status though labelled healthy
want: {status: Progressing}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata: {name: a, namespace: default, labels: {shoot.gardener.cloud/status: healthy}}
---
name: a False condition
want: {status: Degraded, reason: NodeUnhealthy}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata: {name: a, namespace: default}
  status:
    lastOperation: {type: Reconcile, state: Succeeded}
    conditions: [{type: EveryNodeReady, status: "False", reason: NodeUnhealthy}]
---
name: given up
want: {status: Degraded, reason: ReconcileFailed, terminal: true}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata: {name: a, namespace: default}
  status: {lastOperation: {type: Reconcile, state: Failed}, conditions: [{type: APIServerAvailable, status: "True"}]}
---
name: given up on an earlier spec
want: {status: Degraded, terminal: false}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata: {name: a, namespace: default, generation: 2}
  status:
    lastOperation: {type: Reconcile, state: Failed}
    observedGeneration: 1
    conditions: [{type: APIServerAvailable, status: "True"}]
---
name: an attempt is under way, whatever the last error says
want: {status: Degraded, reason: ERR_INFRA_QUOTA_EXCEEDED, terminal: false}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata: {name: a, namespace: default}
  status:
    lastOperation: {type: Reconcile, state: Processing}
    lastErrors: [{description: no vCPUs left, codes: [ERR_INFRA_QUOTA_EXCEEDED]}]
    conditions: [{type: APIServerAvailable, status: "True"}]
---
name: an error that is retried
want: {status: Degraded, reason: LastError, terminal: false}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata: {name: a, namespace: default}
  status:
    lastOperation: {type: Reconcile, state: Error}
    lastErrors: [{description: timeout}]
    conditions: [{type: APIServerAvailable, status: "True"}]
---
name: going to sleep
want: {status: Progressing, reason: Hibernating}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata: {name: a, namespace: default}
  spec: {hibernation: {enabled: true}}
  status:
    hibernated: false
    lastOperation: {type: Reconcile, state: Succeeded}
    conditions: [{type: APIServerAvailable, status: "True"}]
---
name: waking up
want: {status: Progressing, reason: WakingUp}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata: {name: a, namespace: default}
  status:
    hibernated: true
    lastOperation: {type: Reconcile, state: Succeeded}
    conditions: [{type: APIServerAvailable, status: "True"}]
---
name: work under way explains Unknown
want: {status: Progressing}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata: {name: a, namespace: default}
  status:
    lastOperation: {type: Create, state: Processing}
    conditions: [{type: APIServerAvailable, status: Unknown}]
---
name: between two Seeds
want: {status: Progressing, reason: AwaitingRestore}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata: {name: a, namespace: default}
  status: {lastOperation: {type: Migrate, state: Succeeded}, conditions: [{type: APIServerAvailable, status: "True"}]}
---
name: the label is all that is known
want: {status: Degraded, reason: StatusLabel}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata: {name: a, namespace: default, labels: {shoot.gardener.cloud/status: unhealthy}}
  status: {lastOperation: {type: Reconcile, state: Succeeded}}
---
name: a silent Seed is the cause
want: {status: Unknown, rootCauses: [Seed/s]}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata: {name: a, namespace: default}
  spec: {seedName: s}
  status:
    lastOperation: {type: Reconcile, state: Succeeded}
    conditions: [{type: APIServerAvailable, status: Unknown}]
context:
  - apiVersion: core.gardener.cloud/v1beta1
    kind: Seed
    metadata: {name: s}
    status:
      gardener: {version: v1.137.0}
      conditions: [{type: GardenletReady, status: Unknown}, {type: SeedSystemComponentsHealthy, status: "True"}]
---
name: hibernation was reconciled and the flag is not in the dump
want: {status: Suspended}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata: {name: a, namespace: default}
  spec: {hibernation: {enabled: true}}
  status:
    lastOperation: {type: Reconcile, state: Succeeded}
    conditions: [{type: APIServerAvailable, status: "True"}]
---
name: "False constraints are warnings, not health"
want: {status: Healthy}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata: {name: web, namespace: garden-dev, generation: 2, labels: {shoot.gardener.cloud/status: healthy}}
  status:
    observedGeneration: 2
    gardener: {name: gardenlet-6d9f7c5b8-q4x7m, version: v1.137.0}
    hibernated: false
    lastOperation: {type: Reconcile, state: Succeeded, description: Shoot reconciled.}
    conditions:
      - {type: APIServerAvailable, status: "True", reason: HealthzRequestSucceeded, message: Check passed.}
      - {type: ControlPlaneHealthy, status: "True", reason: ControlPlaneRunning, message: Check passed.}
      - type: ObservabilityComponentsHealthy
        status: "True"
        reason: ObservabilityComponentsRunning
        message: Check passed.
      - {type: EveryNodeReady, status: "True", reason: EveryNodeReady, message: Check passed.}
      - {type: SystemComponentsHealthy, status: "True", reason: SystemComponentsRunning, message: Check passed.}
    constraints:
      - type: HibernationPossible
        status: "False"
        reason: ProblematicWebhooks
        message: webhook policy.example.com could block node start-up
        codes: [ERR_PROBLEMATIC_WEBHOOK]
      - type: MaintenancePreconditionsSatisfied
        status: "False"
        reason: ProblematicWebhooks
        message: webhook policy.example.com could block node start-up
        codes: [ERR_PROBLEMATIC_WEBHOOK]
---
name: "hibernated; conditions and label only look healthy"
want: {status: Suspended}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata: {name: batch, namespace: garden-dev, generation: 2, labels: {shoot.gardener.cloud/status: healthy}}
  spec: {hibernation: {enabled: true}}
  status:
    observedGeneration: 2
    gardener: {name: gardenlet-6d9f7c5b8-q4x7m, version: v1.137.0}
    hibernated: true
    lastOperation: {type: Reconcile, state: Succeeded, description: Shoot reconciled.}
    conditions:
      - {type: APIServerAvailable, status: "True", reason: ConditionNotChecked, message: Hibernated.}
      - {type: ControlPlaneHealthy, status: "True", reason: ConditionNotChecked, message: Hibernated.}
      - {type: ObservabilityComponentsHealthy, status: "True", reason: ConditionNotChecked, message: Hibernated.}
      - {type: EveryNodeReady, status: "True", reason: ConditionNotChecked, message: Hibernated.}
      - {type: SystemComponentsHealthy, status: "True", reason: ConditionNotChecked, message: Hibernated.}
---
name: Create is still Processing although the label says healthy
want: {status: Progressing}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata: {name: demo, namespace: garden-dev, generation: 2, labels: {shoot.gardener.cloud/status: healthy}}
  status:
    observedGeneration: 2
    gardener: {name: gardenlet-6d9f7c5b8-q4x7m, version: v1.137.0}
    hibernated: false
    lastOperation: {type: Create, state: Processing, description: Waiting for the infrastructure}
    conditions:
      - type: APIServerAvailable
        status: Progressing
        reason: DeploymentMissing
        message: The control plane is not deployed yet.
      - type: ControlPlaneHealthy
        status: Progressing
        reason: DeploymentMissing
        message: The control plane is not deployed yet.
      - type: ObservabilityComponentsHealthy
        status: Progressing
        reason: DeploymentMissing
        message: The control plane is not deployed yet.
      - type: EveryNodeReady
        status: Progressing
        reason: DeploymentMissing
        message: The control plane is not deployed yet.
      - type: SystemComponentsHealthy
        status: Progressing
        reason: DeploymentMissing
        message: The control plane is not deployed yet.
---
name: "With the gardenlet silent every condition is Unknown and the healthy label is stale; Gardener later added an unknown value (PR 5041)"
want: {status: Unknown}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata: {name: moss, namespace: garden-lab, generation: 1, labels: {shoot.gardener.cloud/status: healthy}}
  status:
    observedGeneration: 1
    hibernated: false
    lastOperation: {type: Reconcile, state: Succeeded, description: operation finished}
    conditions:
      - type: APIServerAvailable
        status: Unknown
        reason: StatusUnknown
        message: no heartbeat from the gardenlet of this seed
      - type: ControlPlaneHealthy
        status: Unknown
        reason: StatusUnknown
        message: no heartbeat from the gardenlet of this seed
      - type: EveryNodeReady
        status: Unknown
        reason: StatusUnknown
        message: no heartbeat from the gardenlet of this seed
      - type: SystemComponentsHealthy
        status: Unknown
        reason: StatusUnknown
        message: no heartbeat from the gardenlet of this seed
---
name: given up for a quota
want: {status: Degraded, terminal: true}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata: {name: a, namespace: default}
  status:
    lastOperation: {type: Reconcile, state: Failed}
    lastErrors: [{description: no vCPUs left, codes: [ERR_INFRA_QUOTA_EXCEEDED]}]
---
name: a failure for rate limits is retried by itself
want: {status: Degraded, terminal: false}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata: {name: a, namespace: default}
  status:
    lastOperation: {type: Reconcile, state: Failed}
    lastErrors: [{description: slow down, codes: [ERR_INFRA_RATE_LIMITS_EXCEEDED]}]
---
name: an operation has been silent for hours
want: {status: Degraded}
now: "2026-01-01T05:00:00Z"
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata: {name: a, namespace: default}
  status:
    lastOperation: {type: Reconcile, state: Processing, lastUpdateTime: "2026-01-01T00:30:00Z"}
---
name: an operation reported within the hour
want: {status: Progressing}
now: "2026-01-01T01:00:00Z"
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata: {name: a, namespace: default}
  status:
    lastOperation: {type: Reconcile, state: Processing, lastUpdateTime: "2026-01-01T00:30:00Z"}
---
name: an operation succeeded long ago
want: {status: Healthy}
now: "2026-01-02T00:00:00Z"
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata: {name: a, namespace: default}
  status:
    lastOperation: {type: Reconcile, state: Succeeded, lastUpdateTime: "2026-01-01T00:30:00Z"}
