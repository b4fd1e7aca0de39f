name: complete
want: {status: Healthy}
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: InstallPlan
  metadata: {name: a, namespace: shop}
  status: {phase: Complete}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: InstallPlan
  metadata: {name: a, namespace: shop}
---
name: waits for approval
want: {status: Suspended}
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: InstallPlan
  metadata: {name: a, namespace: shop}
  status: {phase: RequiresApproval}
---
name: the current plan failed
want: {status: Degraded, reason: InstallComponentFailed, gates: true}
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: InstallPlan
  metadata: {name: a, namespace: shop}
  status: {phase: Failed, conditions: [{type: Installed, status: "False", reason: InstallComponentFailed}]}
context:
  - apiVersion: operators.coreos.com/v1alpha1
    kind: Subscription
    metadata: {name: db, namespace: shop}
    status: {state: UpgradePending, installPlanRef: {name: a}}
---
name: an earlier plan failed
want: {status: Degraded, gates: false}
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: InstallPlan
  metadata: {name: a, namespace: shop}
  status: {phase: Failed}
context:
  - apiVersion: operators.coreos.com/v1alpha1
    kind: Subscription
    metadata: {name: db, namespace: shop}
    status: {state: UpgradePending, installPlanRef: {name: b}}
