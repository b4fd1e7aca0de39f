name: no status
want: {status: Progressing}
object: {apiVersion: core.gardener.cloud/v1beta1, kind: ControllerInstallation, metadata: {name: a}}
---
name: installed and not needed
want: {status: Healthy}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: ControllerInstallation
  metadata: {name: a}
  status:
    conditions:
      - {type: Installed, status: "True"}
      - {type: Healthy, status: "True"}
      - {type: Progressing, status: "False"}
      - {type: Required, status: "False"}
---
name: rolling out
want: {status: Progressing}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: ControllerInstallation
  metadata: {name: a}
  status:
    conditions:
      - {type: Installed, status: "True"}
      - {type: Healthy, status: "True"}
      - {type: Progressing, status: "True"}
---
name: pending
want: {status: Progressing}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: ControllerInstallation
  metadata: {name: a}
  status:
    conditions: [{type: Installed, status: "False", reason: InstallationPending}, {type: Healthy, status: "False"}]
---
name: failed
want: {status: Degraded, reason: InstallationFailed}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: ControllerInstallation
  metadata: {name: a}
  status: {conditions: [{type: Installed, status: "False", reason: InstallationFailed}]}
---
name: a bad chart
want: {status: Degraded}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: ControllerInstallation
  metadata: {name: a}
  status: {conditions: [{type: Valid, status: "False", reason: ChartCannotBeRendered}]}
---
name: an operator Extension that nothing requires
want: {status: Healthy}
object:
  apiVersion: operator.gardener.cloud/v1alpha1
  kind: Extension
  metadata: {name: a}
  status: {conditions: [{type: Installed, status: "True"}, {type: RequiredRuntime, status: "False"}]}
---
name: a ManagedSeed waits for its Shoot
want: {status: Progressing}
object:
  apiVersion: seedmanagement.gardener.cloud/v1alpha1
  kind: ManagedSeed
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: ShootReconciled, status: "False", reason: Reconciling}]}
