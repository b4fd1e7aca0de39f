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
