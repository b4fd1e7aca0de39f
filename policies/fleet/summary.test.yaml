name: ready
want: {status: Healthy}
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: GitRepo
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "True"}
      - {type: Stalled, status: "False"}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: GitRepo
  metadata: {name: a, namespace: shop}
---
name: rolling out
want: {status: Progressing}
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: Bundle
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "False", message: "NotReady(1) [Cluster fleet-local/local]"}
---
name: could not be applied
want: {status: Degraded, reason: ErrApplied}
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: Bundle
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "False", message: "ErrApplied(1) [Cluster fleet-local/local: invalid manifest]"}
---
name: waiting for another bundle
want: {status: Progressing}
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: Bundle
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - type: Ready
        status: "False"
        message: "ErrApplied(1) [Cluster fleet-local/local: dependent bundle(s) are not ready: [db]]"
---
name: an error of its own
want: {status: Degraded}
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: Bundle
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "False", reason: Error, message: targeting error}
---
name: the repository cannot be polled
want: {status: Degraded}
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: GitRepo
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "True"}
      - {type: GitPolling, status: "False", reason: Error, message: authentication required}
---
name: paused
want: {status: Suspended}
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: GitRepo
  metadata: {name: a, namespace: shop}
  spec: {paused: true}
  status:
    conditions:
      - {type: Ready, status: "False", message: "NotReady(1) [Cluster fleet-local/local]"}
---
name: no agent yet
want: {status: Progressing, reason: WaitCheckIn}
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: Cluster
  metadata: {name: a, namespace: shop}
  status:
    display: {state: WaitCheckIn}
    conditions:
      - {type: Ready, status: "True"}
---
name: a deployment is the cause
want: {status: Degraded, rootCauses: [BundleDeployment/web]}
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: GitRepo
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "False", message: "NotReady(1) [Cluster fleet-local/local]"}
context:
  - apiVersion: fleet.cattle.io/v1alpha1
    kind: Bundle
    metadata: {name: web, namespace: shop, labels: {fleet.cattle.io/repo-name: a}}
    status:
      conditions:
        - {type: Ready, status: "False", message: "NotReady(1) [Cluster fleet-local/local]"}
  - apiVersion: fleet.cattle.io/v1alpha1
    kind: BundleDeployment
    metadata:
      name: web
      namespace: cluster-one
      labels: {fleet.cattle.io/bundle-name: web, fleet.cattle.io/bundle-namespace: shop}
    status:
      conditions:
        - {type: Deployed, status: "False", reason: Error}
