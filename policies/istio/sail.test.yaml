name: ready
want: {status: Healthy}
object:
  apiVersion: sailoperator.io/v1
  kind: Istio
  metadata: {name: a}
  status: {conditions: [{type: Reconciled, status: "True"}, {type: Ready, status: "True"}]}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: sailoperator.io/v1
  kind: Istio
  metadata: {name: a}
---
name: istiod is starting
want: {status: Progressing}
object:
  apiVersion: sailoperator.io/v1
  kind: Istio
  metadata: {name: a}
  status:
    conditions: [{type: Reconciled, status: "True"}, {type: Ready, status: "False", reason: IstiodNotReady}]
---
name: the chart cannot be installed
want: {status: Degraded, reason: ReconcileError}
object:
  apiVersion: sailoperator.io/v1
  kind: Istio
  metadata: {name: a}
  status:
    conditions:
      - {type: Reconciled, status: "False", reason: ReconcileError}
      - {type: Ready, status: "False", reason: IstiodNotReady}
---
name: an unused tag
want: {status: Healthy}
object:
  apiVersion: sailoperator.io/v1
  kind: IstioRevisionTag
  metadata: {name: a}
  status:
    conditions:
      - {type: Reconciled, status: "True"}
      - {type: InUse, status: "False", reason: NotReferencedByAnything}
---
name: waits on a failed CNI
want: {status: Degraded, rootCauses: [IstioCNI/default]}
object:
  apiVersion: sailoperator.io/v1
  kind: Istio
  metadata: {name: a}
  status:
    conditions:
      - {type: Reconciled, status: "True"}
      - {type: Ready, status: "True"}
      - {type: DependenciesHealthy, status: "False", reason: IstioCNINotHealthy}
context:
  - apiVersion: sailoperator.io/v1
    kind: IstioCNI
    metadata: {name: default}
    status: {conditions: [{type: Reconciled, status: "False", reason: ReconcileError}]}
