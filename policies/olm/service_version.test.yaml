name: installed
want: {status: Healthy}
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  metadata: {name: a, namespace: shop}
  status: {phase: Succeeded}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  metadata: {name: a, namespace: shop}
---
name: installing
want: {status: Progressing}
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  metadata: {name: a, namespace: shop}
  status: {phase: Installing}
---
name: failed
want: {status: Degraded, message: install timeout}
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  metadata: {name: a, namespace: shop}
  status: {phase: Failed, message: install timeout}
---
name: a copy
want: {status: Unchecked}
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  metadata: {name: a, namespace: shop, labels: {olm.copiedFrom: operators}}
  status: {phase: Failed}
---
name: its plan has failed
want: {status: Degraded, rootCauses: [InstallPlan/install-x]}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  metadata: {name: op.v1, namespace: shop}
  status: {phase: Pending, lastTransitionTime: "2026-05-01T11:57:00Z"}
context:
  - apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    metadata: {name: install-x, namespace: shop}
    spec: {clusterServiceVersionNames: [op.v1]}
    status: {phase: Failed}
---
name: the failed plan is that of another operator
want: {status: Progressing, rootCauses: [], message: ServiceAccount op is NotPresent}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  metadata: {name: op.v1, namespace: shop}
  status:
    phase: Pending
    lastTransitionTime: "2026-05-01T11:57:00Z"
    requirementStatus:
      - {kind: ServiceAccount, name: op, status: NotPresent}
      - {kind: ServiceAccount, name: other, status: Present}
context:
  - apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    metadata: {name: install-x, namespace: shop}
    spec: {clusterServiceVersionNames: [else.v1]}
    status: {phase: Failed}
---
name: its requirements stay unmet
want: {status: Degraded}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  metadata: {name: op.v1, namespace: shop}
  status:
    phase: Pending
    lastTransitionTime: "2026-05-01T11:40:00Z"
    requirementStatus:
      - {kind: ServiceAccount, name: op, status: NotPresent}
      - {kind: ServiceAccount, name: other, status: Present}
---
name: its successor has failed
want: {status: Degraded, rootCauses: [ClusterServiceVersion/op.v2]}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  metadata: {name: op.v1, namespace: shop}
  status: {phase: Replacing, lastTransitionTime: "2026-05-01T11:57:00Z"}
context:
  - apiVersion: operators.coreos.com/v1alpha1
    kind: ClusterServiceVersion
    metadata: {name: op.v2, namespace: shop}
    spec: {replaces: op.v1}
    status: {phase: Failed, lastTransitionTime: "2026-05-01T11:57:00Z"}
