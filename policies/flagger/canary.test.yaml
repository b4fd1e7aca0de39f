name: initialized
want: {status: Healthy}
object:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: a, namespace: shop}
  status: {phase: Initialized}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: a, namespace: shop}
---
name: waiting at a gate
want: {status: Progressing}
object:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: a, namespace: shop}
  status: {phase: WaitingPromotion}
---
name: rolled back
want: {status: Degraded, terminal: false, message: analysis failed}
object:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: a, namespace: shop}
  status:
    phase: Failed
    conditions:
      - {type: Promoted, status: "False", reason: Failed, message: analysis failed}
---
name: suspended
want: {status: Suspended}
object:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: a, namespace: shop}
  spec: {suspend: true}
  status: {phase: Progressing}
---
name: the canary workload is the cause
want: {status: Degraded, rootCauses: [Deployment/web]}
object:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: a, namespace: shop}
  spec: {targetRef: {kind: Deployment, name: web}}
  status: {phase: Failed}
context:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    status:
      conditions:
        - {type: Progressing, status: "False", reason: ProgressDeadlineExceeded}
---
name: Succeeded is of the release before
want: {status: Progressing, reason: ReleaseNotStarted}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: a, namespace: app}
  spec: {targetRef: {kind: Deployment, name: web}}
  status: {phase: Succeeded}
context:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: app}
    spec: {template: {spec: {containers: [{name: a, image: 'web:2'}]}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web-primary, namespace: app}
    spec: {template: {spec: {containers: [{name: a, image: 'web:1'}]}}}
---
name: the image is promoted
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: a, namespace: app}
  spec: {targetRef: {kind: Deployment, name: web}}
  status: {phase: Succeeded}
context:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: app}
    spec: {template: {spec: {containers: [{name: a, image: 'web:2'}]}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web-primary, namespace: app}
    spec: {template: {spec: {containers: [{name: a, image: 'web:2'}]}}}
---
name: the Event says which check failed
want: {status: Degraded, reason: Failed, message: success rate 61.20%}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: a, namespace: shop}
  spec:
    targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  status:
    phase: Failed
    conditions:
      - {type: Promoted, status: 'False', reason: Failed, message: 'Canary analysis failed, Deployment scaled to zero.'}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.synced1150w, namespace: shop}
    involvedObject: {apiVersion: flagger.app/v1beta1, kind: Canary, name: a, namespace: shop}
    type: Warning
    reason: Synced
    message: Halt a.shop advancement success rate 61.20% < 99%
    count: 1
    firstTimestamp: '2026-03-01T11:50:00Z'
    lastTimestamp: '2026-03-01T11:50:00Z'
  - apiVersion: v1
    kind: Event
    metadata: {name: a.synced1151w, namespace: shop}
    involvedObject: {apiVersion: flagger.app/v1beta1, kind: Canary, name: a, namespace: shop}
    type: Warning
    reason: Synced
    message: Canary failed! Scaling down a.shop
    count: 1
    firstTimestamp: '2026-03-01T11:51:00Z'
    lastTimestamp: '2026-03-01T11:51:00Z'
---
name: its workload does not exist
want:
  status: Degraded
  missing: [Deployment/web]
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: a, namespace: shop}
  spec:
    targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  status: {phase: Initializing}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.synced1158w, namespace: shop}
    involvedObject: {apiVersion: flagger.app/v1beta1, kind: Canary, name: a, namespace: shop}
    type: Warning
    reason: Synced
    message: 'deployment web.shop get query error: deployments.apps "web" not found'
    count: 1
    firstTimestamp: '2026-03-01T11:58:00Z'
    lastTimestamp: '2026-03-01T11:58:00Z'
---
name: the primary is still starting
want:
  status: Progressing
  missing: []
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: a, namespace: shop}
  spec:
    targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  status: {phase: Initializing}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.synced1157w, namespace: shop}
    involvedObject: {apiVersion: flagger.app/v1beta1, kind: Canary, name: a, namespace: shop}
    type: Warning
    reason: Synced
    message: 'web-primary.shop not ready: waiting for rollout to finish'
    count: 12
    firstTimestamp: '2026-03-01T11:57:00Z'
    lastTimestamp: '2026-03-01T11:59:00Z'
---
name: the route can never be made
want: {status: Degraded, reason: ReconcileFailing}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: a, namespace: shop}
  spec:
    targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  status: {phase: Initializing}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.synced1130w, namespace: shop}
    involvedObject: {apiVersion: flagger.app/v1beta1, kind: Canary, name: a, namespace: shop}
    type: Warning
    reason: Synced
    message: 'VirtualService web.shop create error: the server could not find the requested resource'
    count: 12
    firstTimestamp: '2026-03-01T11:30:00Z'
    lastTimestamp: '2026-03-01T11:59:00Z'
---
name: a gate warns for as long as it is shut
want: {status: Progressing}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  metadata: {name: a, namespace: shop}
  spec:
    targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  status: {phase: Waiting}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.synced1130w, namespace: shop}
    involvedObject: {apiVersion: flagger.app/v1beta1, kind: Canary, name: a, namespace: shop}
    type: Warning
    reason: Synced
    message: Halt a.shop advancement waiting for approval gate
    count: 12
    firstTimestamp: '2026-03-01T11:30:00Z'
    lastTimestamp: '2026-03-01T11:59:00Z'
