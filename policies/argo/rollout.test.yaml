name: the generation is a string
want: {status: Healthy}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata:
    name: search-ui
    namespace: web
    creationTimestamp: '2026-09-14T09:30:00Z'
    generation: 3
  spec:
    replicas: 2
    strategy:
      canary:
        steps:
        - setWeight: 50
    selector:
      matchLabels:
        app: search-ui
    template:
      metadata:
        labels:
          app: search-ui
      spec:
        containers:
        - name: main
          image: registry.example.com/search-ui:2.4.1
  status:
    observedGeneration: '3'
    phase: Healthy
    replicas: 2
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    currentStepIndex: 1
    currentPodHash: 66d5c8b9f4
    stableRS: 66d5c8b9f4
    conditions:
    - type: Completed
      status: 'True'
      reason: RolloutCompleted
      lastTransitionTime: '2026-09-14T09:31:30Z'
    - type: Healthy
      status: 'True'
      reason: RolloutHealthy
      lastTransitionTime: '2026-09-14T09:31:30Z'
    - type: Progressing
      status: 'True'
      reason: NewReplicaSetAvailable
      lastTransitionTime: '2026-09-14T09:31:30Z'
    - type: Available
      status: 'True'
      reason: AvailableReason
      lastTransitionTime: '2026-09-14T09:30:20Z'
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: a, namespace: shop}
---
name: an abort of the previous spec
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: a, namespace: shop, generation: 3}
  status: {observedGeneration: "2", phase: Degraded}
---
name: the referenced workload has changed
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: a, namespace: shop, annotations: {rollout.argoproj.io/workload-generation: "8"}}
  status: {workloadObservedGeneration: "7", phase: Healthy}
---
name: aborted by its analysis
want: {status: Degraded, reason: RolloutAborted, terminal: true, rootCauses: [AnalysisRun/run]}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: a, namespace: shop}
  status:
    phase: Degraded
    abort: true
    canary: {currentStepAnalysisRunStatus: {name: run}}
    conditions:
      - {type: Progressing, status: "False", reason: RolloutAborted}
context:
  - apiVersion: argoproj.io/v1alpha1
    kind: AnalysisRun
    metadata: {name: run, namespace: shop}
    status: {phase: Failed}
---
name: past its deadline
want: {status: Degraded, reason: ProgressDeadlineExceeded, terminal: false}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: a, namespace: shop}
  status:
    phase: Degraded
    conditions:
      - {type: Progressing, status: "False", reason: ProgressDeadlineExceeded}
---
name: an invalid spec
want: {status: Degraded, reason: InvalidSpec}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: InvalidSpec, status: "True", reason: InvalidSpec}
---
name: at a pause step
want: {status: Suspended}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: a, namespace: shop}
  status: {phase: Paused, availableReplicas: 1, controllerPause: true, pauseConditions: [{reason: CanaryPauseStep}]}
---
name: paused with nothing serving
want: {status: Progressing, reason: Unavailable, impact: down}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: a, namespace: shop}
  spec: {paused: true}
  status: {phase: Paused}
---
name: promoted a moment ago
want: {status: Progressing, reason: Resuming}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: a, namespace: shop}
  status: {phase: Paused, availableReplicas: 1, controllerPause: true}
---
name: no phase, complete
want: {status: Healthy}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: a, namespace: shop, generation: 4}
  spec: {replicas: 2, strategy: {canary: {}}}
  status:
    observedGeneration: 7c9d
    currentPodHash: new
    replicas: 2
    updatedReplicas: 2
    availableReplicas: 2
    stableRS: new
---
name: no phase, paused
want: {status: Suspended}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: a, namespace: shop, generation: 4}
  spec: {replicas: 2, strategy: {canary: {}}}
  status:
    observedGeneration: 7c9d
    currentPodHash: new
    replicas: 2
    updatedReplicas: 2
    availableReplicas: 2
    pauseConditions: [{reason: CanaryPauseStep}]
---
name: no phase, updating
want: {status: Progressing, reason: Updating}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: a, namespace: shop, generation: 4}
  spec: {replicas: 2, strategy: {canary: {}}}
  status: {observedGeneration: 7c9d, currentPodHash: new, updatedReplicas: 1}
---
name: no phase, starting
want: {status: Progressing, reason: Unavailable}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: a, namespace: shop, generation: 4}
  spec: {replicas: 2, strategy: {canary: {}}}
  status: {observedGeneration: 7c9d, currentPodHash: new, updatedReplicas: 2, availableReplicas: 1}
---
name: no phase, old pods left
want: {status: Progressing, reason: Terminating}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: a, namespace: shop, generation: 4}
  spec: {replicas: 2, strategy: {canary: {}}}
  status: {observedGeneration: 7c9d, currentPodHash: new, replicas: 3, updatedReplicas: 2, availableReplicas: 3}
---
name: no phase, the active service has not switched
want: {status: Progressing, reason: NotPromoted}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: a, namespace: shop, generation: 4}
  spec: {replicas: 2, strategy: {blueGreen: {}}}
  status:
    observedGeneration: 7c9d
    currentPodHash: new
    replicas: 2
    updatedReplicas: 2
    availableReplicas: 2
    blueGreen: {activeSelector: old}
---
name: a pause of some seconds
want: {status: Progressing, reason: CanaryPauseStep}
now: "2026-03-01T12:01:00Z"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: a, namespace: shop}
  spec: {strategy: {canary: {steps: [{pause: {duration: 90}}]}}}
  status:
    phase: Paused
    availableReplicas: 1
    currentStepIndex: 0
    pauseConditions: [{reason: CanaryPauseStep, startTime: "2026-03-01T12:00:00Z"}]
---
name: a long pause that has not run out
want: {status: Progressing}
now: "2026-03-01T17:00:00Z"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: a, namespace: shop}
  spec: {strategy: {canary: {steps: [{pause: {duration: 6h}}]}}}
  status:
    phase: Paused
    availableReplicas: 1
    currentStepIndex: 0
    pauseConditions: [{reason: CanaryPauseStep, startTime: "2026-03-01T12:00:00Z"}]
---
name: a pause that should have ended long ago
want: {status: Degraded}
now: "2026-03-01T17:00:00Z"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: a, namespace: shop}
  spec: {strategy: {canary: {steps: [{pause: {duration: 2m}}]}}}
  status:
    phase: Paused
    availableReplicas: 1
    currentStepIndex: 0
    pauseConditions: [{reason: CanaryPauseStep, startTime: "2026-03-01T12:00:00Z"}]
---
name: paused by a person during a timed pause
want: {status: Suspended}
now: "2026-03-01T12:01:00Z"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: a, namespace: shop}
  spec: {paused: true, strategy: {canary: {steps: [{pause: {duration: 2m}}]}}}
  status:
    phase: Paused
    availableReplicas: 1
    currentStepIndex: 0
    pauseConditions: [{reason: CanaryPauseStep, startTime: "2026-03-01T12:00:00Z"}]
---
name: an inconclusive experiment
want: {status: Unknown, reason: InconclusiveExperiment}
now: "2026-03-01T12:01:00Z"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: a, namespace: shop}
  spec: {}
  status:
    phase: Paused
    availableReplicas: 1
    currentStepIndex: 0
    pauseConditions: [{reason: InconclusiveExperiment, startTime: "2026-03-01T12:00:00Z"}]
---
name: its analysis template is absent
want: {status: Degraded, rootCauses: [AnalysisTemplate/errors]}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: a, namespace: shop}
  spec: {strategy: {canary: {steps: [{analysis: {templates: [{templateName: errors}]}}]}}}
  status:
    phase: Degraded
    conditions:
      - {type: InvalidSpec, status: "True", reason: InvalidSpec, message: "AnalysisTemplate 'errors' not found"}
