name: enough pods
want: {status: Healthy}
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: app, generation: 1}
  spec: {selector: {matchLabels: {app: web}}}
  status: {observedGeneration: 1, currentHealthy: 3, desiredHealthy: 2, expectedPods: 3}
---
name: "no disruption is allowed, as it asks"
want: {status: Healthy}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: app, generation: 1}
  spec: {selector: {matchLabels: {app: web}}}
  status:
    observedGeneration: 1
    currentHealthy: 2
    desiredHealthy: 2
    expectedPods: 2
    conditions:
      - {type: DisruptionAllowed, status: "False", reason: InsufficientPods, lastTransitionTime: "2026-03-02T09:30:00Z"}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: app, generation: 1}
---
name: "only the API server's zero counts"
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: app, generation: 1}
  status: {currentHealthy: 0, desiredHealthy: 0}
---
name: a stale generation
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: app, generation: 2}
  spec: {selector: {matchLabels: {app: web}}}
  status: {observedGeneration: 1, currentHealthy: 3, desiredHealthy: 2, expectedPods: 3}
---
name: it selects no pods
want: {status: Suspended, reason: NoPods}
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: app, generation: 1}
  spec: {selector: {matchLabels: {app: web}}}
  status: {observedGeneration: 1, currentHealthy: 0, desiredHealthy: 1, expectedPods: 0}
---
name: short for a minute
want: {status: Progressing, reason: InsufficientPods}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: app, generation: 1}
  spec: {selector: {matchLabels: {app: web}}}
  status:
    observedGeneration: 1
    currentHealthy: 1
    desiredHealthy: 2
    expectedPods: 3
    conditions:
      - {type: DisruptionAllowed, status: "False", reason: InsufficientPods, lastTransitionTime: "2026-03-02T11:59:00Z"}
---
name: short for too long
want: {status: Degraded}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: app, generation: 1}
  spec: {selector: {matchLabels: {app: web}}}
  status:
    observedGeneration: 1
    currentHealthy: 1
    desiredHealthy: 2
    expectedPods: 3
    conditions:
      - {type: DisruptionAllowed, status: "False", reason: InsufficientPods, lastTransitionTime: "2026-03-02T11:48:20Z"}
---
name: "without headroom, the condition does not date a shortfall"
want: {status: Progressing}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: app, generation: 1}
  spec: {selector: {matchLabels: {app: web}}}
  status:
    observedGeneration: 1
    currentHealthy: 1
    desiredHealthy: 2
    expectedPods: 2
    conditions:
      - {type: DisruptionAllowed, status: "False", reason: InsufficientPods, lastTransitionTime: "2026-03-02T09:30:00Z"}
---
name: a pod crashes
want: {status: Degraded, rootCauses: [Pod/web-1]}
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: app, generation: 1}
  spec: {selector: {matchLabels: {app: web}}}
  status: {observedGeneration: 1, currentHealthy: 1, desiredHealthy: 2, expectedPods: 2}
context:
  - apiVersion: v1
    kind: Pod
    metadata: {name: web-1, namespace: app, labels: {app: web}}
    status: {phase: Running, containerStatuses: [{name: web, state: {waiting: {reason: CrashLoopBackOff}}}]}
---
name: "the controller cannot count, and so keeps the old generation"
want: {status: Degraded, reason: SyncFailed}
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: app, generation: 2}
  spec: {selector: {matchLabels: {app: web}}}
  status:
    observedGeneration: 1
    currentHealthy: 3
    desiredHealthy: 2
    expectedPods: 3
    conditions: [{type: DisruptionAllowed, status: "False", reason: SyncFailed}]
---
name: it cannot count a pod for some seconds
want: {status: Progressing, reason: SyncFailed}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: app}
  status:
    observedGeneration: 1
    conditions:
      - type: DisruptionAllowed
        status: "False"
        reason: SyncFailed
        message: found no controllers for pod "web-1"
        lastTransitionTime: '2026-03-02T11:59:50Z'
---
name: the pod that it cannot count is terminating
want: {status: Progressing}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: app}
  status:
    observedGeneration: 1
    conditions:
      - type: DisruptionAllowed
        status: "False"
        reason: SyncFailed
        message: found no controllers for pod "web-1"
        lastTransitionTime: '2026-03-01T00:00:00Z'
context:
  - apiVersion: v1
    kind: Pod
    metadata: {name: web-1, namespace: app, deletionTimestamp: '2026-03-02T12:00:20Z'}
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
name: it has not been able to count a pod for a day
want: {status: Degraded, reason: SyncFailed}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web, namespace: app}
  status:
    observedGeneration: 1
    conditions:
      - type: DisruptionAllowed
        status: "False"
        reason: SyncFailed
        message: found no controllers for pod "web-1"
        lastTransitionTime: '2026-03-01T00:00:00Z'
context:
  - apiVersion: v1
    kind: Pod
    metadata: {name: web-1, namespace: app}
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
