name: active
want: {status: Healthy}
object:
  apiVersion: autoscaling.internal.knative.dev/v1alpha1
  kind: PodAutoscaler
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Ready, status: "True"}]}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: autoscaling.internal.knative.dev/v1alpha1
  kind: PodAutoscaler
  metadata: {name: a, namespace: shop}
---
name: scaled to zero
want: {status: Healthy}
object:
  apiVersion: autoscaling.internal.knative.dev/v1alpha1
  kind: PodAutoscaler
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Ready, status: "False", reason: NoTraffic}]}
---
name: never became active
want: {status: Degraded}
object:
  apiVersion: autoscaling.internal.knative.dev/v1alpha1
  kind: PodAutoscaler
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Ready, status: "False", reason: TimedOut}]}
---
name: nothing to scrape
want: {status: Healthy}
object:
  apiVersion: autoscaling.internal.knative.dev/v1alpha1
  kind: Metric
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Ready, status: Unknown, reason: NoEndpoints}]}
---
name: the activator holds requests
want: {status: Healthy}
object:
  apiVersion: networking.internal.knative.dev/v1alpha1
  kind: ServerlessService
  metadata: {name: a, namespace: shop}
  spec: {mode: Proxy}
  status: {conditions: [{type: Ready, status: Unknown, reason: NoHealthyBackends}]}
---
name: serving with no backend
want: {status: Progressing}
object:
  apiVersion: networking.internal.knative.dev/v1alpha1
  kind: ServerlessService
  metadata: {name: a, namespace: shop}
  spec: {mode: Serve}
  status: {conditions: [{type: Ready, status: Unknown, reason: NoHealthyBackends}]}
