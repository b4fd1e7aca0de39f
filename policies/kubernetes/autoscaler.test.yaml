name: scaling
want: {status: Healthy}
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: app}
  spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
  status:
    conditions:
      - {type: AbleToScale, status: "True", reason: SucceededGetScale}
      - {type: ScalingActive, status: "True", reason: ValidMetricFound}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: app}
  spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
---
name: held at its maximum
want: {status: Healthy, note: TooManyReplicas}
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: app}
  spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
  status:
    conditions:
      - {type: AbleToScale, status: "True", reason: SucceededGetScale}
      - {type: ScalingActive, status: "True", reason: ValidMetricFound}
      - {type: ScalingLimited, status: "True", reason: TooManyReplicas, message: TooManyReplicas are wanted}
---
name: switched off by a target at zero
want: {status: Healthy}
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: app}
  spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
  status:
    conditions:
      - {type: AbleToScale, status: "True", reason: SucceededGetScale}
      - {type: ScalingActive, status: "False", reason: ScalingDisabled}
---
name: it has not tried the metrics yet
want: {status: Progressing}
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: app}
  spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
  status: {conditions: [{type: AbleToScale, status: "True", reason: SucceededGetScale}]}
---
name: it has not said that it can scale
want: {status: Progressing, reason: ConditionAbsent}
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: app}
  spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
  status: {conditions: [{type: ScalingActive, status: "True", reason: ValidMetricFound}]}
---
name: False for a reason that is no failure
want: {status: Progressing}
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: app}
  spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
  status: {conditions: [{type: AbleToScale, status: "False", reason: Waiting}]}
---
name: new pods have no metrics yet
want: {status: Progressing}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: app}
  spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
  status:
    conditions:
      - {type: AbleToScale, status: "True", reason: SucceededGetScale}
      - type: ScalingActive
        status: "False"
        reason: FailedGetResourceMetric
        message: no metrics returned from resource metrics API
        lastTransitionTime: "2026-03-02T11:59:20Z"
---
name: no metrics for too long
want: {status: Degraded}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: app}
  spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
  status:
    conditions:
      - {type: AbleToScale, status: "True", reason: SucceededGetScale}
      - type: ScalingActive
        status: "False"
        reason: FailedGetResourceMetric
        message: did not receive metrics for targeted pods
        lastTransitionTime: "2026-03-02T11:48:20Z"
---
name: a container has no request
want: {status: Degraded, reason: FailedGetResourceMetric}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: app}
  spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
  status:
    conditions:
      - {type: AbleToScale, status: "True", reason: SucceededGetScale}
      - type: ScalingActive
        status: "False"
        reason: FailedGetResourceMetric
        message: missing request for cpu
        lastTransitionTime: "2026-03-02T11:59:55Z"
---
name: the metrics API is down
want: {status: Degraded, rootCauses: [APIService/v1beta1.metrics.k8s.io]}
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: app}
  spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
  status:
    conditions:
      - {type: AbleToScale, status: "True", reason: SucceededGetScale}
      - {type: ScalingActive, status: "False", reason: FailedGetResourceMetric, message: unable to fetch metrics}
context:
  - apiVersion: apiregistration.k8s.io/v1
    kind: APIService
    metadata: {name: v1beta1.metrics.k8s.io}
    spec: {service: {namespace: app, name: web}}
    status: {conditions: [{type: Available, status: "False", reason: FailedDiscoveryCheck}]}
---
name: its target is absent
want: {status: Degraded, reason: FailedGetScale, missing: [Deployment/web]}
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: app}
  spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
  status:
    conditions:
      - {type: AbleToScale, status: "False", reason: FailedGetScale, message: 'deployments/scale.apps "web" not found'}
      - {type: ScalingActive, status: "True", reason: ValidMetricFound}
---
name: "version 1, scaling"
want: {status: Healthy}
object:
  apiVersion: autoscaling/v1
  kind: HorizontalPodAutoscaler
  metadata:
    name: web
    namespace: app
    annotations:
      autoscaling.alpha.kubernetes.io/conditions: '[{"type":"AbleToScale","status":"True"},{"type":"ScalingActive","status":"True"}]'
  status: {currentReplicas: 1}
---
name: "version 1, failing"
want: {status: Degraded, reason: InvalidSelector}
object:
  apiVersion: autoscaling/v1
  kind: HorizontalPodAutoscaler
  metadata:
    name: web
    namespace: app
    annotations:
      autoscaling.alpha.kubernetes.io/conditions: '[{"type":"ScalingActive","status":"False","reason":"InvalidSelector"}]'
  status: {currentReplicas: 1}
---
name: "version 1, without conditions"
want: {status: Progressing}
object:
  apiVersion: autoscaling/v1
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: app}
  status: {currentReplicas: 1}
---
name: the cluster has no metrics API
want: {status: Degraded, missing: [APIService/v1beta1.metrics.k8s.io]}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: AbleToScale, status: "True"}
      - type: ScalingActive
        status: "False"
        reason: FailedGetResourceMetric
        message: the server could not find the requested resource (get pods.metrics.k8s.io)
        lastTransitionTime: "2026-05-01T11:00:00Z"
---
name: it has one that does not answer
want: {status: Degraded, missing: []}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: AbleToScale, status: "True"}
      - type: ScalingActive
        status: "False"
        reason: FailedGetResourceMetric
        message: the server is currently unable to handle the request (get pods.metrics.k8s.io)
        lastTransitionTime: "2026-05-01T11:00:00Z"
