name: loaded
want: {status: Healthy}
object:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  metadata: {name: a, namespace: shop}
  status: {modelStatus: {transitionStatus: UpToDate}, conditions: [{type: Ready, status: "True"}]}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  metadata: {name: a, namespace: shop}
---
name: the generation is a child's
want: {status: Healthy}
object:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  metadata: {name: a, namespace: shop, generation: 4}
  status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}
---
name: pods are starting
want: {status: Progressing}
object:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "False", reason: MinimumReplicasUnavailable}
      - {type: PredictorReady, status: "False", reason: MinimumReplicasUnavailable}
---
name: the rollout timed out
want: {status: Degraded, reason: ProgressDeadlineExceeded}
object:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "False"}
      - {type: PredictorReady, status: "False", reason: ProgressDeadlineExceeded}
---
name: no runtime fits
want: {status: Degraded, reason: NoSupportingRuntime}
object:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  metadata: {name: a, namespace: shop}
  status: {modelStatus: {transitionStatus: InvalidSpec, lastFailureInfo: {reason: NoSupportingRuntime}}}
---
name: a new model is loading
want: {status: Progressing, reason: InProgress}
object:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  metadata: {name: a, namespace: shop}
  status: {modelStatus: {transitionStatus: InProgress}, conditions: [{type: Ready, status: "True"}]}
---
name: scaled to zero
want: {status: Healthy}
object:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  metadata: {name: a, namespace: shop}
  spec: {predictor: {minReplicas: 0}}
  status: {modelStatus: {transitionStatus: InProgress}, conditions: [{type: Ready, status: "True"}]}
---
name: stopped
want: {status: Suspended}
object:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Ready, status: "False"}, {type: Stopped, status: "True"}]}
---
name: a stopped LLM service
want: {status: Suspended}
object:
  apiVersion: serving.kserve.io/v1alpha1
  kind: LLMInferenceService
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Ready, status: "False", reason: Stopped}]}
