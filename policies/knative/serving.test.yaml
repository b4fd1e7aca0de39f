name: ready
want: {status: Healthy}
object:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Ready, status: "True"}]}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {name: a, namespace: shop}
---
name: traffic is moving
want: {status: Progressing}
object:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Ready, status: Unknown, reason: TrafficNotMigrated}]}
---
name: the revision failed
want: {status: Degraded, reason: RevisionFailed}
object:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Ready, status: "False", reason: RevisionFailed}]}
---
name: an old generation
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {name: a, namespace: shop, generation: 2}
  status: {observedGeneration: 1, conditions: [{type: Ready, status: "True"}]}
---
name: a route pinned to a failed revision
want: {status: Degraded, rootCauses: [Revision/a-1]}
object:
  apiVersion: serving.knative.dev/v1
  kind: Route
  metadata: {name: a, namespace: shop}
  spec: {traffic: [{revisionName: a-1}]}
  status: {conditions: [{type: Ready, status: "False", reason: RevisionMissing}]}
context:
  - apiVersion: serving.knative.dev/v1
    kind: Revision
    metadata: {name: a-1, namespace: shop}
    status: {conditions: [{type: Ready, status: "False", reason: ContainerMissing}]}
---
name: no networking layer serves it
want: {status: Degraded, reason: IngressNotConfigured}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {name: a, namespace: app}
  status:
    conditions:
      - {type: Ready, status: Unknown, reason: IngressNotConfigured, lastTransitionTime: '2026-02-20T02:00:00Z'}
---
name: its Ingress is new
want: {status: Progressing}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {name: a, namespace: app}
  status:
    conditions:
      - {type: Ready, status: Unknown, reason: IngressNotConfigured, lastTransitionTime: '2026-03-02T11:55:00Z'}
---
name: traffic goes to a Revision that does not exist
want:
  status: Degraded
  missing: [Revision/a-00007]
object:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {name: a, namespace: shop, generation: 2}
  status:
    observedGeneration: 2
    conditions:
      - {type: Ready, status: 'False', reason: RevisionMissing, message: Revision "a-00007" referenced in traffic
          not found.}
---
name: the traffic was edited after the Revision was not found
want:
  status: Progressing
  missing: []
object:
  apiVersion: serving.knative.dev/v1
  kind: Service
  metadata: {name: a, namespace: shop, generation: 2}
  status:
    observedGeneration: 1
    conditions:
      - {type: Ready, status: 'False', reason: RevisionMissing, message: Revision "a-00007" referenced in traffic
          not found.}
---
name: a failed Revision is no absent one
want:
  status: Degraded
  missing: []
object:
  apiVersion: serving.knative.dev/v1
  kind: Route
  metadata: {name: a, namespace: shop, generation: 2}
  status:
    observedGeneration: 2
    conditions:
      - {type: Ready, status: 'False', reason: RevisionMissing, message: Revision "a-00007" failed to become ready.}
