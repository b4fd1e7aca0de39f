name: up to date
want: {status: Healthy}
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  metadata: {name: a, namespace: shop}
  status: {state: AtLatestKnown, installedCSV: db.v1, currentCSV: db.v1}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  metadata: {name: a, namespace: shop}
---
name: nothing satisfies it
want: {status: Degraded, reason: ConstraintsNotSatisfiable}
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: ResolutionFailed, status: "True", reason: ConstraintsNotSatisfiable}]}
---
name: an upgrade waits for approval
want: {status: Healthy, note: db.v2}
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  metadata: {name: a, namespace: shop}
  status:
    state: UpgradePending
    installedCSV: db.v1
    currentCSV: db.v2
    conditions: [{type: InstallPlanPending, status: "True", reason: RequiresApproval}]
---
name: the first install waits for approval
want: {status: Progressing}
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  metadata: {name: a, namespace: shop}
  status:
    state: UpgradePending
    currentCSV: db.v1
    conditions: [{type: InstallPlanPending, status: "True", reason: RequiresApproval}]
---
name: the plan is gone, and nothing shows that it worked
want: {status: Degraded}
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  metadata: {name: a, namespace: shop}
  status:
    state: AtLatestKnown
    installedCSV: db.v1
    currentCSV: db.v1
    conditions: [{type: InstallPlanMissing, status: "True"}]
---
name: the plan is gone, and the operator runs
want: {status: Healthy}
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  metadata: {name: a, namespace: shop}
  status:
    state: AtLatestKnown
    installedCSV: db.v1
    currentCSV: db.v1
    conditions: [{type: InstallPlanMissing, status: "True"}]
context:
  - apiVersion: operators.coreos.com/v1alpha1
    kind: ClusterServiceVersion
    metadata: {name: db.v1, namespace: shop}
    status: {phase: Succeeded}
---
name: waits on a failed version
want: {status: Degraded, rootCauses: [ClusterServiceVersion/db.v1]}
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  metadata: {name: a, namespace: shop}
  status: {state: UpgradePending, currentCSV: db.v1}
context:
  - apiVersion: operators.coreos.com/v1alpha1
    kind: ClusterServiceVersion
    metadata: {name: db.v1, namespace: shop}
    status: {phase: Failed}
---
name: a collector has dropped the status
want: {status: Unchecked, reason: StatusLeftOut}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  metadata:
    name: op
    namespace: shop
    creationTimestamp: "2026-05-01T11:00:00Z"
    labels: {operators.coreos.com/op.shop: ""}
  spec: {name: op}
---
name: OLM has never seen it
want: {status: Progressing, reason: NoStatus}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  metadata: {name: op, namespace: shop, creationTimestamp: "2026-05-01T11:00:00Z"}
  spec: {name: op}
---
name: another catalog stops the resolution
want: {status: Degraded, rootCauses: [CatalogSource/extra]}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  metadata: {name: op, namespace: shop, creationTimestamp: "2026-05-01T11:00:00Z"}
  spec: {name: op}
  status:
    conditions:
      - {type: ResolutionFailed, status: "True", message: "error using catalogsource olm/extra: no route"}
context:
  - apiVersion: operators.coreos.com/v1alpha1
    kind: CatalogSource
    metadata: {name: extra, namespace: olm, creationTimestamp: "2026-04-25T06:00:00Z"}
    status: {connectionState: {lastObservedState: SHUTDOWN}}
