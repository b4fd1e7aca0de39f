# Replicas count, unless something else decides them.
name: there are no replicas
want: {status: Progressing, reason: NotApplied, message: "spec.replicas is 0, and the manifest has 3"}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 3
    template:
      spec:
        containers:
          - {name: app, image: "web:1"}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 0
    template:
      spec:
        containers:
          - {name: app, image: "web:1"}
  status: {observedGeneration: 1, replicas: 0, updatedReplicas: 0, readyReplicas: 0, availableReplicas: 0}
---
name: an autoscaler decides
want: {status: Healthy, notes: []}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 3
    template:
      spec:
        containers:
          - {name: app, image: "web:1"}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 2
    template:
      spec:
        containers:
          - {name: app, image: "web:1"}
  status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, readyReplicas: 2, availableReplicas: 2}
context:
  - {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: scaler, namespace: shop}, spec: {scaleTargetRef: {kind: Deployment, name: web}}}
---
name: the autoscaler is another kind's
want: {status: Progressing, reason: NotApplied, message: "spec.replicas is 5"}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 3
    template:
      spec:
        containers:
          - {name: app, image: "web:1"}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 5
    template:
      spec:
        containers:
          - {name: app, image: "web:1"}
  status: {observedGeneration: 1, replicas: 5, updatedReplicas: 5, readyReplicas: 5, availableReplicas: 5}
context:
  - {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: scaler, namespace: shop}, spec: {scaleTargetRef: {kind: StatefulSet, name: web}}}
---
name: KEDA has scaled it to zero
want: {status: Healthy}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 3
    template:
      spec:
        containers:
          - {name: app, image: "web:1"}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 0
    template:
      spec:
        containers:
          - {name: app, image: "web:1"}
  status: {observedGeneration: 1, replicas: 0, updatedReplicas: 0, readyReplicas: 0, availableReplicas: 0}
context:
  - {apiVersion: keda.sh/v1alpha1, kind: ScaledObject, metadata: {name: scaler, namespace: shop}, spec: {scaleTargetRef: {name: web}}}
---
name: a downscaler has put it to sleep
want: {status: Healthy}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 3
    template:
      spec:
        containers:
          - {name: app, image: "web:1"}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1, annotations: {downscaler/original-replicas: "3"}}
  spec:
    replicas: 0
    template:
      spec:
        containers:
          - {name: app, image: "web:1"}
  status: {observedGeneration: 1, replicas: 0, updatedReplicas: 0, readyReplicas: 0, availableReplicas: 0}
---
name: a controller owns the field
want: {status: Healthy, notes: []}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 3
    template:
      spec:
        containers:
          - {name: app, image: "web:1"}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1, annotations: {condcheck.io/changed-by: '{"spec.replicas": "kube-controller-manager"}'}}
  spec:
    replicas: 2
    template:
      spec:
        containers:
          - {name: app, image: "web:1"}
  status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, readyReplicas: 2, availableReplicas: 2}
---
name: there are more, and autoscalers were not dumped
want: {status: Healthy, note: "whether an autoscaler"}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 3
    template:
      spec:
        containers:
          - {name: app, image: "web:1"}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 5
    template:
      spec:
        containers:
          - {name: app, image: "web:1"}
  status: {observedGeneration: 1, replicas: 5, updatedReplicas: 5, readyReplicas: 5, availableReplicas: 5}
---
name: there are more, and no autoscaler
want: {status: Progressing, reason: NotApplied, message: "spec.replicas is 5"}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 3
    template:
      spec:
        containers:
          - {name: app, image: "web:1"}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 5
    template:
      spec:
        containers:
          - {name: app, image: "web:1"}
  status: {observedGeneration: 1, replicas: 5, updatedReplicas: 5, readyReplicas: 5, availableReplicas: 5}
collected: [HorizontalPodAutoscaler.autoscaling]
---
name: there are more, and no controller owns the field
want: {status: Progressing, reason: NotApplied, message: "spec.replicas is 5"}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 3
    template:
      spec:
        containers:
          - {name: app, image: "web:1"}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1, annotations: {condcheck.io/changed-by: '{}'}}
  spec:
    replicas: 5
    template:
      spec:
        containers:
          - {name: app, image: "web:1"}
  status: {observedGeneration: 1, replicas: 5, updatedReplicas: 5, readyReplicas: 5, availableReplicas: 5}
---
name: it was to be scaled to zero
want: {status: Progressing, reason: NotApplied, message: "spec.replicas is 2, and the manifest has 0"}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 0
    template:
      spec:
        containers:
          - {name: app, image: "web:1"}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 2
    template:
      spec:
        containers:
          - {name: app, image: "web:1"}
  status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, readyReplicas: 2, availableReplicas: 2}
