name: ready
want: {status: Healthy}
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: BundleDeployment
  metadata: {name: a, namespace: shop}
  spec: {deploymentID: two}
  status: {appliedDeploymentID: two, ready: true, nonModified: true}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: BundleDeployment
  metadata: {name: a, namespace: shop}
---
name: ready at the previous deployment
want: {status: Progressing, reason: WaitApplied}
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: BundleDeployment
  metadata: {name: a, namespace: shop}
  spec: {deploymentID: two}
  status: {appliedDeploymentID: one, ready: true, nonModified: true}
---
name: starting
want: {status: Progressing, reason: NotReady, message: 0 of 2}
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: BundleDeployment
  metadata: {name: a, namespace: shop}
  spec: {deploymentID: two}
  status:
    appliedDeploymentID: two
    conditions:
      - {type: Ready, status: "False", reason: Error, message: 0 of 2 available}
---
name: drifted
want: {status: Progressing, reason: Modified}
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: BundleDeployment
  metadata: {name: a, namespace: shop}
  spec: {deploymentID: two}
  status: {appliedDeploymentID: two, ready: true}
---
name: waiting for another bundle
want: {status: Progressing}
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: BundleDeployment
  metadata: {name: a, namespace: shop}
  spec: {deploymentID: two}
  status:
    appliedDeploymentID: one
    conditions:
      - {type: Deployed, status: "False", reason: Error, message: "dependent bundle(s) are not ready: [db]"}
---
name: cannot be installed
want: {status: Degraded}
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: BundleDeployment
  metadata: {name: a, namespace: shop}
  spec: {deploymentID: two}
  status:
    appliedDeploymentID: two
    conditions:
      - {type: Installed, status: "False", reason: Error, message: timed out}
