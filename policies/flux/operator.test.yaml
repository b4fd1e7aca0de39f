name: installed
want: {status: Healthy}
object:
  apiVersion: fluxcd.controlplane.io/v1
  kind: FluxInstance
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "True"}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: fluxcd.controlplane.io/v1
  kind: FluxInstance
  metadata: {name: a, namespace: shop}
---
name: an invalid schedule
want: {status: Degraded, terminal: true}
object:
  apiVersion: fluxcd.controlplane.io/v1
  kind: ResourceSetInputProvider
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "False", reason: InvalidSchedule}
      - {type: Stalled, status: "True", reason: InvalidSchedule}
---
name: reconciliation is disabled
want: {status: Suspended}
object:
  apiVersion: fluxcd.controlplane.io/v1
  kind: ResourceSet
  metadata: {name: a, namespace: shop, annotations: {fluxcd.controlplane.io/reconcile: disabled}}
  status:
    conditions:
      - {type: Ready, status: "True"}
---
name: a dependency of another kind has failed
want: {status: Degraded, rootCauses: [HelmRelease/db]}
object:
  apiVersion: fluxcd.controlplane.io/v1
  kind: ResourceSet
  metadata: {name: a, namespace: shop}
  spec: {dependsOn: [{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, name: db}]}
  status:
    conditions:
      - {type: Ready, status: "False", reason: DependencyNotReady}
context:
  - apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: db, namespace: shop}
    status:
      conditions:
        - {type: Ready, status: "False", reason: InstallFailed}
