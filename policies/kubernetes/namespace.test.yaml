name: active
want: {status: Healthy}
object:
  apiVersion: v1
  kind: Namespace
  metadata: {name: app}
  status: {phase: Active}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: v1
  kind: Namespace
  metadata: {name: app}
---
name: terminating
want: {status: Progressing, reason: Terminating}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Namespace
  metadata: {name: app, deletionTimestamp: "2026-03-02T11:59:00Z"}
  status: {phase: Terminating}
---
name: held by a finalizer for too long
want: {status: Degraded, message: example.com/dns, rootCauses: [ConfigMap/dns]}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Namespace
  metadata: {name: app, deletionTimestamp: "2026-03-02T11:48:20Z"}
  status:
    phase: Terminating
    conditions:
      - type: NamespaceFinalizersRemaining
        status: "True"
        reason: SomeFinalizersRemain
        message: example.com/dns in 1 resource
context:
  - apiVersion: v1
    kind: ConfigMap
    metadata: {name: dns, namespace: app, deletionTimestamp: "2026-03-02T11:48:30Z", finalizers: [example.com/dns]}
---
name: pods that take long to stop
want: {status: Progressing, message: unexpected items}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Namespace
  metadata: {name: app, deletionTimestamp: "2026-03-02T11:59:00Z"}
  status:
    phase: Terminating
    conditions:
      - type: NamespaceDeletionContentFailure
        status: "True"
        reason: ContentDeletionFailed
        message: unexpected items still remain in namespace
---
name: a webhook refuses the deletion
want: {status: Degraded, reason: ContentDeletionFailed}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Namespace
  metadata: {name: app, deletionTimestamp: "2026-03-02T11:59:00Z"}
  status:
    phase: Terminating
    conditions:
      - type: NamespaceDeletionContentFailure
        status: "True"
        reason: ContentDeletionFailed
        message: denied by a webhook
---
name: an aggregated API does not answer
want: {status: Degraded, reason: DiscoveryFailed, rootCauses: [APIService/v1beta1.metrics.k8s.io]}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Namespace
  metadata: {name: app, deletionTimestamp: "2026-03-02T11:59:00Z"}
  status:
    phase: Terminating
    conditions:
      - type: NamespaceDeletionDiscoveryFailure
        status: "True"
        reason: DiscoveryFailed
        message: "metrics.k8s.io/v1beta1: stale discovery"
context:
  - apiVersion: apiregistration.k8s.io/v1
    kind: APIService
    metadata: {name: v1beta1.metrics.k8s.io}
    spec: {service: {namespace: app, name: web}}
    status: {conditions: [{type: Available, status: "False", reason: FailedDiscoveryCheck}]}
