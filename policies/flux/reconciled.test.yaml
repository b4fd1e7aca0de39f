name: applied
want: {status: Healthy}
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop, generation: 2}
  status:
    observedGeneration: 2
    conditions:
      - {type: Ready, status: "True", reason: ReconciliationSucceeded, observedGeneration: 2}
---
name: a release that the controller has not touched
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: helm.toolkit.fluxcd.io/v2beta1
  kind: HelmRelease
  metadata:
    name: mail-relay
    namespace: messaging
    creationTimestamp: '2026-09-14T09:30:00Z'
    generation: 1
  spec:
    interval: 10m
    chart:
      spec:
        chart: mail-relay
        version: 1.8.0
        sourceRef:
          kind: HelmRepository
          name: house-charts
---
name: a failure of the current spec counts although the top-level generation lags
want: {status: Degraded, reason: BuildFailed, terminal: false}
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop, generation: 2}
  status:
    observedGeneration: 1
    conditions:
      - {type: Ready, status: "False", reason: BuildFailed, observedGeneration: 2, message: duplicate resource}
      - {type: Reconciling, status: "True", reason: ProgressingWithRetry, observedGeneration: 2}
---
name: an old failure does not fail the spec that replaces it
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: a, namespace: shop, generation: 2}
  status:
    observedGeneration: 1
    conditions:
      - {type: Ready, status: "False", reason: UpgradeFailed, observedGeneration: 1}
      - {type: Stalled, status: "True", reason: RetriesExceeded, observedGeneration: 1}
---
name: an old success does not pass a new spec
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop, generation: 2}
  status:
    observedGeneration: 1
    conditions:
      - {type: Ready, status: "True"}
---
name: stalled is terminal, in the words of Ready
want: {status: Degraded, reason: InstallFailed, terminal: true}
object:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Stalled, status: "True", reason: RetriesExceeded, message: Failed to install after 1 attempt(s)}
      - {type: Ready, status: "False", reason: InstallFailed, message: timed out}
---
name: suspension explains a frozen failure
want: {status: Suspended}
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop, generation: 2}
  spec: {suspend: true}
  status:
    conditions:
      - {type: Ready, status: "False", reason: BuildFailed, observedGeneration: 1}
---
name: waiting for the first artifact
want: {status: Progressing, reason: ArtifactFailed}
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop}
  spec: {sourceRef: {kind: GitRepository, name: repo, namespace: flux-system}}
  status:
    conditions:
      - {type: Ready, status: "False", reason: ArtifactFailed, message: "Source artifact not found, retrying in 30s"}
---
name: a path that the source lacks
want: {status: Degraded, reason: ArtifactFailed}
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop}
  spec: {sourceRef: {kind: GitRepository, name: repo, namespace: flux-system}}
  status:
    conditions:
      - {type: Ready, status: "False", reason: ArtifactFailed, message: kustomization path not found}
---
name: waiting on a source that has failed
want: {status: Degraded, rootCauses: [GitRepository/repo]}
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop}
  spec: {sourceRef: {kind: GitRepository, name: repo, namespace: flux-system}}
  status:
    conditions:
      - {type: Ready, status: "False", reason: ArtifactFailed, message: "Source artifact not found, retrying in 30s"}
context:
  - apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata: {name: repo, namespace: flux-system}
    status:
      conditions:
        - {type: Ready, status: "False", reason: AuthenticationFailed, message: bad credentials}
---
name: a broken build is not blamed on the source
want: {status: Degraded, reason: BuildFailed, rootCauses: []}
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop}
  spec: {sourceRef: {kind: GitRepository, name: repo, namespace: flux-system}}
  status:
    conditions:
      - {type: Ready, status: "False", reason: BuildFailed}
context:
  - apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata: {name: repo, namespace: flux-system}
    status:
      conditions:
        - {type: Ready, status: "False", reason: AuthenticationFailed, message: bad credentials}
---
name: waiting for a dependency
want: {status: Progressing, reason: DependencyNotReady}
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop, generation: 2}
  spec: {dependsOn: [{name: base}]}
  status:
    observedGeneration: -1
    conditions:
      - {type: Ready, status: "False", reason: DependencyNotReady, observedGeneration: 2}
---
name: waiting on a dependency that has failed
want: {status: Degraded, rootCauses: [Kustomization/base]}
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop}
  spec: {dependsOn: [{name: base}]}
  status:
    conditions:
      - {type: Ready, status: "False", reason: DependencyNotReady}
context:
  - apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: base, namespace: shop}
    status:
      conditions:
        - {type: Ready, status: "False", reason: BuildFailed}
---
name: a release waits on its generated chart
want: {status: Degraded, rootCauses: [HelmChart/shop-a]}
object:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: a, namespace: shop}
  status:
    helmChart: flux-system/shop-a
    conditions:
      - {type: Ready, status: "False", reason: SourceNotReady}
context:
  - apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata: {name: shop-a, namespace: flux-system}
    status:
      conditions:
        - {type: Ready, status: "False", reason: InvalidChartReference}
---
name: a failed health check is explained by the inventory
want: {status: Degraded, rootCauses: [HelmRelease/db]}
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop}
  status:
    inventory: {entries: [{id: data_db_helm.toolkit.fluxcd.io_HelmRelease, v: v2}]}
    conditions:
      - {type: Ready, status: "False", reason: HealthCheckFailed}
context:
  - apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: db, namespace: data}
    status:
      conditions:
        - {type: Ready, status: "False", reason: InstallFailed}
---
name: an image policy waits for the first scan
want: {status: Progressing}
object:
  apiVersion: image.toolkit.fluxcd.io/v1
  kind: ImagePolicy
  metadata: {name: a, namespace: shop}
  spec: {imageRepositoryRef: {name: web}}
  status:
    conditions:
      - {type: Ready, status: "False", reason: DependencyNotReady, message: no tags in database}
---
name: an image policy cannot get its repository
want: {status: Degraded}
object:
  apiVersion: image.toolkit.fluxcd.io/v1
  kind: ImagePolicy
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - type: Ready
        status: "False"
        reason: DependencyNotReady
        message: failed to get the referred ImageRepository
---
name: drift is a note
want: {status: Healthy, note: replicas changed}
object:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "True"}
      - {type: Drifted, status: "True", reason: DriftDetected, message: replicas changed}
---
name: a dependency that is not ready is a wait
want: {status: Progressing}
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "False", reason: DependencyNotReady, message: "dependency 'shop/base' is not ready"}
---
name: a chart that is not ready is a wait
want: {status: Progressing}
object:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "False", reason: SourceNotReady, message: "HelmChart 'shop/shop-a' is not ready"}
---
name: the uninstall of a deleted release fails
want: {status: Degraded, reason: UninstallFailed}
object:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: a, namespace: shop, generation: 2, deletionTimestamp: "2025-03-01T10:00:00Z"}
  status: {conditions: [{type: Ready, status: "False", reason: UninstallFailed, observedGeneration: 2}]}
