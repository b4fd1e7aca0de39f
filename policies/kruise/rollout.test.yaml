name: rolled back
want: {status: Healthy, note: rolled back}
object:
  apiVersion: rollouts.kruise.io/v1beta1
  kind: Rollout
  metadata: {name: a, namespace: shop}
  status:
    phase: Healthy
    conditions:
      - {type: Succeeded, status: "False"}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: rollouts.kruise.io/v1beta1
  kind: Rollout
  metadata: {name: a, namespace: shop}
---
name: a timed pause
want: {status: Progressing}
object:
  apiVersion: rollouts.kruise.io/v1beta1
  kind: Rollout
  metadata: {name: a, namespace: shop}
  spec: {strategy: {canary: {steps: [{pause: {duration: 60}}, {pause: {}}]}}}
  status: {phase: Progressing, canaryStatus: {currentStepIndex: 1, currentStepState: StepPaused}}
---
name: waiting for approval
want: {status: Suspended}
object:
  apiVersion: rollouts.kruise.io/v1beta1
  kind: Rollout
  metadata: {name: a, namespace: shop}
  spec: {strategy: {canary: {steps: [{pause: {duration: 60}}, {pause: {}}]}}}
  status: {phase: Progressing, canaryStatus: {currentStepIndex: 2, currentStepState: StepPaused}}
---
name: paused by hand
want: {status: Suspended}
object:
  apiVersion: rollouts.kruise.io/v1beta1
  kind: Rollout
  metadata: {name: a, namespace: shop}
  status:
    phase: Progressing
    conditions:
      - {type: Progressing, status: "True", reason: Paused}
---
name: disabled
want: {status: Suspended}
object:
  apiVersion: rollouts.kruise.io/v1beta1
  kind: Rollout
  metadata: {name: a, namespace: shop}
  spec: {disabled: true}
  status: {phase: Disabled}
---
name: its workload has failed
want: {status: Degraded, rootCauses: [CloneSet/a]}
object:
  apiVersion: rollouts.kruise.io/v1beta1
  kind: Rollout
  metadata: {name: a, namespace: shop}
  spec: {workloadRef: {apiVersion: apps.kruise.io/v1alpha1, kind: CloneSet, name: a}}
  status: {phase: Progressing}
context:
  - apiVersion: apps.kruise.io/v1alpha1
    kind: CloneSet
    metadata: {name: a, namespace: shop}
    spec: {replicas: 4}
    status:
      replicas: 4
      availableReplicas: 1
      conditions:
        - {type: FailedScale, status: "True"}
---
name: the batch of a paused rollout
want: {status: Progressing, gates: false}
object:
  apiVersion: rollouts.kruise.io/v1beta1
  kind: BatchRelease
  metadata:
    name: a
    namespace: shop
    ownerReferences: [{apiVersion: rollouts.kruise.io/v1beta1, kind: Rollout, name: a, controller: true}]
  status: {phase: Progressing}
context:
  - apiVersion: rollouts.kruise.io/v1beta1
    kind: Rollout
    metadata: {name: a, namespace: shop}
    spec: {strategy: {canary: {steps: [{pause: {duration: 60}}, {pause: {}}]}}}
    status: {phase: Progressing, canaryStatus: {currentStepIndex: 2, currentStepState: StepPaused}}
---
name: enabled again a moment ago
want: {status: Progressing}
object:
  apiVersion: rollouts.kruise.io/v1beta1
  kind: Rollout
  metadata: {name: a, namespace: shop}
  status: {phase: Disabled}
---
name: a last step of all pods needs no approval
want: {status: Progressing}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: rollouts.kruise.io/v1beta1
  kind: Rollout
  metadata: {name: r, namespace: app}
  spec: {strategy: {canary: {steps: [{replicas: 100%}]}}}
  status: {phase: Progressing, canaryStatus: {currentStepIndex: 1, currentStepState: StepPaused}}
