name: successful
want: {status: Healthy}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: AnalysisRun
  metadata: {name: a, namespace: shop}
  status: {phase: Successful}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Experiment
  metadata: {name: a, namespace: shop}
---
name: inconclusive
want: {status: Unknown}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: AnalysisRun
  metadata: {name: a, namespace: shop}
  status: {phase: Inconclusive}
---
name: running
want: {status: Progressing}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Experiment
  metadata: {name: a, namespace: shop}
  status: {phase: Running}
---
name: the run that aborted its rollout
want: {status: Degraded, terminal: true, gates: true}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: AnalysisRun
  metadata:
    name: run
    namespace: shop
    labels: {rollouts-pod-template-hash: new}
    ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Rollout, name: a, controller: true}]
  status: {phase: Failed}
context:
  - apiVersion: argoproj.io/v1alpha1
    kind: Rollout
    metadata: {name: a, namespace: shop}
    status: {phase: Degraded, abort: true, currentPodHash: new}
---
name: a run of an earlier revision
want: {status: Degraded, gates: false}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: AnalysisRun
  metadata:
    name: run
    namespace: shop
    labels: {rollouts-pod-template-hash: old}
    ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Rollout, name: a, controller: true}]
  status: {phase: Failed}
context:
  - apiVersion: argoproj.io/v1alpha1
    kind: Rollout
    metadata: {name: a, namespace: shop}
    status: {phase: Degraded, abort: true, currentPodHash: new}
---
name: a run that was retried
want: {status: Degraded, gates: false}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: AnalysisRun
  metadata:
    name: run
    namespace: shop
    labels: {rollouts-pod-template-hash: new}
    ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Rollout, name: a, controller: true}]
  status: {phase: Failed}
context:
  - apiVersion: argoproj.io/v1alpha1
    kind: Rollout
    metadata: {name: a, namespace: shop}
    status: {phase: Progressing, currentPodHash: new}
---
name: the run that its rollout waits at
want: {status: Unknown, gates: true}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: AnalysisRun
  metadata:
    name: run
    namespace: shop
    labels: {rollouts-pod-template-hash: new}
    ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: Rollout, name: a, controller: true}]
  status: {phase: Inconclusive}
context:
  - apiVersion: argoproj.io/v1alpha1
    kind: Rollout
    metadata: {name: a, namespace: shop}
    status: {phase: Paused, currentPodHash: new, canary: {currentStepAnalysisRunStatus: {name: run}}}
