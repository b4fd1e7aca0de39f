name: idle
want: {status: Healthy}
object:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "True"}
      - {type: Active, status: "False"}
      - {type: Fallback, status: "Unknown"}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: a, namespace: shop}
---
name: on its fallback although ready
want: {status: Degraded, reason: FallbackExists}
object:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata:
    name: thumbnailer
    namespace: media
    creationTimestamp: '2026-09-14T09:30:00Z'
    generation: 1
  spec:
    scaleTargetRef:
      name: thumbnailer
    fallback:
      failureThreshold: 3
      replicas: 4
    triggers:
    - type: prometheus
      metadata:
        serverAddress: http://metrics.example.com:9090
        query: sum(pending_images)
        threshold: '50'
  status:
    hpaName: keda-hpa-thumbnailer
    health:
      s0-prometheus:
        numberOfFailures: 5
        status: Failing
    conditions:
    - type: Ready
      status: 'True'
      reason: ScaledObjectReady
    - type: Active
      status: 'False'
      reason: ScalerNotActive
    - type: Fallback
      status: 'True'
      reason: FallbackExists
      message: one trigger is on its fallback value
    - type: Paused
      status: 'False'
---
name: just initialised
want: {status: Progressing}
object:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "Unknown"}
---
name: some triggers fail
want: {status: Degraded}
object:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledJob
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "Unknown", reason: PartialTriggerError}
---
name: paused after a trigger failed
want: {status: Suspended}
object:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: a, namespace: shop, annotations: {autoscaling.keda.sh/paused: "true"}}
  status:
    conditions:
      - {type: Ready, status: "False", reason: TriggerError}
      - {type: Paused, status: "True"}
---
name: paused with a spec that is rejected
want: {status: Degraded}
object:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "False", reason: ScaledObjectCheckFailed}
      - {type: Paused, status: "True"}
---
name: the autoscaler lacks metrics
want: {status: Healthy, note: no metrics}
object:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "True"}
      - {type: HPAActive, status: "False", message: no metrics}
---
name: a gap in metrics reported through Ready
want: {status: Progressing, reason: HPAMetricsUnavailable}
object:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Ready, status: "False", reason: HPAMetricsUnavailable}]}
---
name: paused by a release without the Paused condition
want: {status: Suspended, message: held at 0 replicas}
object:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: a, namespace: shop, annotations: {autoscaling.keda.sh/paused-replicas: "0"}}
  status: {pausedReplicaCount: 0, conditions: [{type: Ready, status: "True"}]}
---
name: the pause is lifted, and its autoscaler is not back
want: {status: Progressing, reason: Resuming}
collected: [HorizontalPodAutoscaler.autoscaling]
object:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: a, namespace: shop}
  status:
    hpaName: keda-hpa-a
    conditions:
      - {type: Ready, status: "True"}
      - {type: Paused, status: "True"}
---
name: the pause is lifted, and only the condition is left
want: {status: Suspended, note: annotation is gone}
collected: [HorizontalPodAutoscaler.autoscaling]
object:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: a, namespace: shop}
  status:
    hpaName: keda-hpa-a
    conditions:
      - {type: Ready, status: "True"}
      - {type: Paused, status: "True"}
context:
  - apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: keda-hpa-a, namespace: shop}
---
name: a trigger fails below the threshold of its fallback
want: {status: Progressing, reason: TriggerFailing}
object:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: a, namespace: shop}
  spec: {fallback: {failureThreshold: 3}}
  status:
    health: {s0-cron: {status: Failing}}
    conditions:
      - {type: Ready, status: "True"}
---
name: health that is left from a fallback it no longer has
want: {status: Healthy}
object:
  apiVersion: keda.sh/v1alpha1
  kind: ScaledObject
  metadata: {name: a, namespace: shop}
  status:
    health: {s0-cron: {status: Failing}}
    conditions:
      - {type: Ready, status: "True"}
