name: Ready is repeated as a history
want: {status: Healthy}
object:
  apiVersion: http.keda.sh/v1alpha1
  kind: HTTPScaledObject
  metadata:
    name: preview-site
    namespace: web
    creationTimestamp: '2026-09-14T09:30:00Z'
    generation: 1
  spec:
    hosts:
    - preview.example.com
    replicas:
      min: 0
      max: 4
    scaleTargetRef:
      name: preview-site
      service: preview-site
      port: 8080
  status:
    conditions:
    - type: Ready
      status: Unknown
      reason: PendingCreation
      timestamp: '2026-09-14T09:30:02Z'
    - type: Ready
      status: 'True'
      reason: AppScaledObjectCreated
      timestamp: '2026-09-14T09:30:02Z'
    - type: Ready
      status: 'True'
      reason: HTTPScaledObjectIsReady
      timestamp: '2026-09-14T09:30:02Z'
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: http.keda.sh/v1alpha1
  kind: HTTPScaledObject
  metadata: {name: a, namespace: shop}
---
name: the ScaledObject cannot be created
want: {status: Degraded}
object:
  apiVersion: http.keda.sh/v1alpha1
  kind: HTTPScaledObject
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "False", reason: CreateError}
