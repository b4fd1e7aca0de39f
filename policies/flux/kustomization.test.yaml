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
name: the generation that stands for none
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop, generation: 1}
  status: {observedGeneration: -1}
---
name: a routine resync
want: {status: Healthy}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {interval: 10m, sourceRef: {kind: GitRepository, name: repo}}
  status:
    observedGeneration: 1
    lastAppliedRevision: main@sha1:a1
    lastAttemptedRevision: main@sha1:a1
    history: [{lastReconciledStatus: ReconciliationSucceeded, lastReconciled: "2026-03-01T11:50:00Z", metadata: {revision: "main@sha1:a1"}}]
    conditions:
      - {type: Ready, status: Unknown, reason: Progressing, observedGeneration: 1, lastTransitionTime: "2026-03-01T12:00:00Z"}
      - {type: Reconciling, status: "True", message: "Fetching manifests for revision main@sha1:a1"}
---
name: a routine resync, by a release that keeps no history
want: {status: Healthy}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {interval: 10m, sourceRef: {kind: GitRepository, name: repo}}
  status:
    observedGeneration: 1
    lastAppliedRevision: main@sha1:a1
    lastAttemptedRevision: main@sha1:a1
    conditions:
      - {type: Ready, status: Unknown, reason: Progressing, observedGeneration: 1, lastTransitionTime: "2026-03-01T12:00:00Z"}
      - {type: Reconciling, status: "True", message: "Fetching manifests for revision main@sha1:a1"}
---
name: a run for a new revision is no resync
want: {status: Progressing}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {interval: 10m, sourceRef: {kind: GitRepository, name: repo}}
  status:
    observedGeneration: 1
    lastAppliedRevision: main@sha1:a1
    lastAttemptedRevision: main@sha1:a1
    history: [{lastReconciledStatus: ReconciliationSucceeded, lastReconciled: "2026-03-01T11:50:00Z", metadata: {revision: "main@sha1:a1"}}]
    conditions:
      - {type: Ready, status: Unknown, reason: Progressing, observedGeneration: 1, lastTransitionTime: "2026-03-01T12:00:00Z"}
      - {type: Reconciling, status: "True", message: "Fetching manifests for revision main@sha1:b2"}
---
name: a run for a new spec is no resync
want: {status: Progressing}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop, generation: 2}
  spec: {interval: 10m, sourceRef: {kind: GitRepository, name: repo}}
  status:
    observedGeneration: 1
    lastAppliedRevision: main@sha1:a1
    lastAttemptedRevision: main@sha1:a1
    history: [{lastReconciledStatus: ReconciliationSucceeded, lastReconciled: "2026-03-01T11:50:00Z", metadata: {revision: "main@sha1:a1"}}]
    conditions:
      - {type: Ready, status: Unknown, reason: Progressing, observedGeneration: 2, lastTransitionTime: "2026-03-01T12:00:00Z"}
      - {type: Reconciling, status: "True", message: "Fetching manifests for revision main@sha1:a1"}
---
name: a resync that hangs
want: {status: Progressing}
now: "2026-03-01T12:05:00Z"
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {interval: 10m, sourceRef: {kind: GitRepository, name: repo}}
  status:
    observedGeneration: 1
    lastAppliedRevision: main@sha1:a1
    lastAttemptedRevision: main@sha1:a1
    history: [{lastReconciledStatus: ReconciliationSucceeded, lastReconciled: "2026-03-01T11:50:00Z", metadata: {revision: "main@sha1:a1"}}]
    conditions:
      - {type: Ready, status: Unknown, reason: Progressing, observedGeneration: 1, lastTransitionTime: "2026-03-01T12:00:00Z"}
      - {type: Reconciling, status: "True", message: "Fetching manifests for revision main@sha1:a1"}
---
name: a run long after the last success follows a failure
want: {status: Progressing}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {interval: 10m, sourceRef: {kind: GitRepository, name: repo}}
  status:
    observedGeneration: 1
    lastAppliedRevision: main@sha1:a1
    lastAttemptedRevision: main@sha1:a1
    history: [{lastReconciledStatus: ReconciliationSucceeded, lastReconciled: "2026-03-01T11:30:00Z", metadata: {revision: "main@sha1:a1"}}]
    conditions:
      - {type: Ready, status: Unknown, reason: Progressing, observedGeneration: 1, lastTransitionTime: "2026-03-01T12:00:00Z"}
      - {type: Reconciling, status: "True", message: "Fetching manifests for revision main@sha1:a1"}
---
name: a run after a warning follows a failure
want: {status: Progressing}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {interval: 10m, sourceRef: {kind: GitRepository, name: repo}}
  status:
    observedGeneration: 1
    lastAppliedRevision: main@sha1:a1
    lastAttemptedRevision: main@sha1:a1
    history: [{lastReconciledStatus: ReconciliationSucceeded, lastReconciled: "2026-03-01T11:50:00Z", metadata: {revision: "main@sha1:a1"}}]
    conditions:
      - {type: Ready, status: Unknown, reason: Progressing, observedGeneration: 1, lastTransitionTime: "2026-03-01T12:00:00Z"}
      - {type: Reconciling, status: "True", message: "Fetching manifests for revision main@sha1:a1"}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.1, namespace: shop}
    involvedObject: {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, name: a, namespace: shop}
    type: Warning
    reason: BuildFailed
    message: no such variable
    lastTimestamp: "2026-03-01T11:55:00Z"
---
name: a retry of the revision that failed
want: {status: Degraded, reason: HealthCheckFailed, terminal: false}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {interval: 10m, sourceRef: {kind: GitRepository, name: repo}}
  status:
    observedGeneration: 1
    lastAppliedRevision: main@sha1:a1
    lastAttemptedRevision: main@sha1:a1
    history: [{lastReconciledStatus: HealthCheckFailed, lastReconciled: "2026-03-01T11:59:00Z", metadata: {revision: "main@sha1:b2"}}]
    conditions:
      - {type: Ready, status: Unknown, reason: Progressing, observedGeneration: 1, lastTransitionTime: "2026-03-01T12:00:00Z"}
      - {type: Reconciling, status: "True", message: "Fetching manifests for revision main@sha1:b2"}
---
name: the first run of the revision after one that failed
want: {status: Progressing}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {interval: 10m, sourceRef: {kind: GitRepository, name: repo}}
  status:
    observedGeneration: 1
    lastAppliedRevision: main@sha1:a1
    lastAttemptedRevision: main@sha1:a1
    history: [{lastReconciledStatus: HealthCheckFailed, lastReconciled: "2026-03-01T11:59:00Z", metadata: {revision: "main@sha1:b2"}}]
    conditions:
      - {type: Ready, status: Unknown, reason: Progressing, observedGeneration: 1, lastTransitionTime: "2026-03-01T12:00:00Z"}
      - {type: Reconciling, status: "True", message: "Fetching manifests for revision main@sha1:c3"}
---
name: a retry that only an Event shows
want: {status: Degraded, reason: BuildFailed, message: bad patch}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {interval: 10m, sourceRef: {kind: GitRepository, name: repo}}
  status:
    observedGeneration: 1
    lastAppliedRevision: main@sha1:a1
    lastAttemptedRevision: main@sha1:a1
    conditions:
      - {type: Ready, status: Unknown, reason: Progressing, observedGeneration: 1, lastTransitionTime: "2026-03-01T12:00:00Z"}
      - {type: Reconciling, status: "True", message: "Fetching manifests for revision main@sha1:b2"}
context:
  - apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata: {name: repo, namespace: shop}
    status:
      artifact: {revision: "main@sha1:b2", lastUpdateTime: "2026-03-01T11:55:00Z"}
      conditions:
        - {type: Ready, status: "True"}
  - apiVersion: v1
    kind: Event
    metadata: {name: a.1, namespace: shop}
    involvedObject: {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, name: a, namespace: shop}
    type: Warning
    reason: BuildFailed
    message: bad patch
    lastTimestamp: "2026-03-01T11:56:00Z"
---
name: an Event about the revision before
want: {status: Progressing}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {interval: 10m, sourceRef: {kind: GitRepository, name: repo}}
  status:
    observedGeneration: 1
    lastAppliedRevision: main@sha1:a1
    lastAttemptedRevision: main@sha1:a1
    conditions:
      - {type: Ready, status: Unknown, reason: Progressing, observedGeneration: 1, lastTransitionTime: "2026-03-01T12:00:00Z"}
      - {type: Reconciling, status: "True", message: "Fetching manifests for revision main@sha1:b2"}
context:
  - apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata: {name: repo, namespace: shop}
    status:
      artifact: {revision: "main@sha1:b2", lastUpdateTime: "2026-03-01T11:59:00Z"}
      conditions:
        - {type: Ready, status: "True"}
  - apiVersion: v1
    kind: Event
    metadata: {name: a.1, namespace: shop}
    involvedObject: {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, name: a, namespace: shop}
    type: Warning
    reason: BuildFailed
    message: bad patch
    lastTimestamp: "2026-03-01T11:56:00Z"
---
name: the source has a newer revision
want: {status: Progressing, reason: SourceAhead}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {interval: 10m, sourceRef: {kind: GitRepository, name: repo}}
  status:
    observedGeneration: 1
    lastAppliedRevision: main@sha1:a1
    lastAttemptedRevision: main@sha1:a1
    history: [{lastReconciledStatus: ReconciliationSucceeded, lastReconciled: "2026-03-01T11:50:00Z", metadata: {revision: "main@sha1:a1"}}]
    conditions:
      - {type: Ready, status: "True", observedGeneration: 1, lastTransitionTime: "2026-03-01T11:50:00Z"}
context:
  - apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata: {name: repo, namespace: shop}
    status:
      artifact: {revision: "main@sha1:b2", lastUpdateTime: "2026-03-01T11:59:00Z"}
      conditions:
        - {type: Ready, status: "True"}
---
name: the source has had a newer revision for long
want: {status: Degraded, reason: SourceAhead}
now: "2026-03-01T15:00:00Z"
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {interval: 10m, sourceRef: {kind: GitRepository, name: repo}}
  status:
    observedGeneration: 1
    lastAppliedRevision: main@sha1:a1
    lastAttemptedRevision: main@sha1:a1
    conditions:
      - {type: Ready, status: "True", observedGeneration: 1, lastTransitionTime: "2026-03-01T11:50:00Z"}
context:
  - apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata: {name: repo, namespace: shop}
    status:
      artifact: {revision: "main@sha1:b2", lastUpdateTime: "2026-03-01T11:59:00Z"}
      conditions:
        - {type: Ready, status: "True"}
---
name: the same revision in the older form
want: {status: Healthy}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {interval: 10m, sourceRef: {kind: GitRepository, name: repo}}
  status:
    observedGeneration: 1
    lastAppliedRevision: main@sha1:a1
    lastAttemptedRevision: main@sha1:a1
    history: [{lastReconciledStatus: ReconciliationSucceeded, lastReconciled: "2026-03-01T11:50:00Z", metadata: {revision: "main@sha1:a1"}}]
    conditions:
      - {type: Ready, status: "True", observedGeneration: 1, lastTransitionTime: "2026-03-01T11:50:00Z"}
context:
  - apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata: {name: repo, namespace: shop}
    status:
      artifact: {revision: "main/a1", lastUpdateTime: "2026-03-01T11:00:00Z"}
      conditions:
        - {type: Ready, status: "True"}
---
name: no run for hours
want: {status: Degraded, reason: IntervalMissed}
now: "2026-03-01T15:00:00Z"
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {interval: 10m, sourceRef: {kind: GitRepository, name: repo}}
  status:
    observedGeneration: 1
    lastAppliedRevision: main@sha1:a1
    lastAttemptedRevision: main@sha1:a1
    history: [{lastReconciledStatus: ReconciliationSucceeded, lastReconciled: "2026-03-01T11:50:00Z", metadata: {revision: "main@sha1:a1"}}]
    conditions:
      - {type: Ready, status: "True", observedGeneration: 1, lastTransitionTime: "2026-03-01T11:50:00Z"}
---
name: a run that is a little late
want: {status: Healthy}
now: "2026-03-01T12:30:00Z"
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {interval: 10m, sourceRef: {kind: GitRepository, name: repo}}
  status:
    observedGeneration: 1
    lastAppliedRevision: main@sha1:a1
    lastAttemptedRevision: main@sha1:a1
    history: [{lastReconciledStatus: ReconciliationSucceeded, lastReconciled: "2026-03-01T11:50:00Z", metadata: {revision: "main@sha1:a1"}}]
    conditions:
      - {type: Ready, status: "True", observedGeneration: 1, lastTransitionTime: "2026-03-01T11:50:00Z"}
---
name: no run for hours while suspended
want: {status: Suspended}
now: "2026-03-01T15:00:00Z"
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {interval: 10m, sourceRef: {kind: GitRepository, name: repo}, suspend: true}
  status:
    observedGeneration: 1
    lastAppliedRevision: main@sha1:a1
    lastAttemptedRevision: main@sha1:a1
    history: [{lastReconciledStatus: ReconciliationSucceeded, lastReconciled: "2026-03-01T11:50:00Z", metadata: {revision: "main@sha1:a1"}}]
    conditions:
      - {type: Ready, status: "True", observedGeneration: 1, lastTransitionTime: "2026-03-01T11:50:00Z"}
---
name: a resync that met the resync of its dependency
want: {status: Healthy}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {interval: 10m, sourceRef: {kind: GitRepository, name: repo}, dependsOn: [{name: base}]}
  status:
    observedGeneration: 1
    lastAppliedRevision: main@sha1:a1
    lastAttemptedRevision: main@sha1:a1
    history: [{lastReconciledStatus: ReconciliationSucceeded, lastReconciled: "2026-03-01T11:50:00Z", metadata: {revision: "main@sha1:a1"}}]
    conditions:
      - {type: Ready, status: "False", reason: DependencyNotReady, message: "dependency 'shop/base' is not ready", observedGeneration: 1, lastTransitionTime: "2026-03-01T12:00:00Z"}
context:
  - apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata: {name: repo, namespace: shop}
    status:
      artifact: {revision: "main@sha1:a1", lastUpdateTime: "2026-03-01T11:00:00Z"}
      conditions:
        - {type: Ready, status: "True"}
  - apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: base, namespace: shop}
    status:
      conditions:
        - {type: Ready, status: "True"}
---
name: a resync that met a failed dependency
want: {status: Degraded, rootCauses: [Kustomization/base]}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {interval: 10m, sourceRef: {kind: GitRepository, name: repo}, dependsOn: [{name: base}]}
  status:
    observedGeneration: 1
    lastAppliedRevision: main@sha1:a1
    lastAttemptedRevision: main@sha1:a1
    history: [{lastReconciledStatus: ReconciliationSucceeded, lastReconciled: "2026-03-01T11:50:00Z", metadata: {revision: "main@sha1:a1"}}]
    conditions:
      - {type: Ready, status: "False", reason: DependencyNotReady, message: "dependency 'shop/base' is not ready", observedGeneration: 1, lastTransitionTime: "2026-03-01T12:00:00Z"}
context:
  - apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata: {name: repo, namespace: shop}
    status:
      artifact: {revision: "main@sha1:a1", lastUpdateTime: "2026-03-01T11:00:00Z"}
      conditions:
        - {type: Ready, status: "True"}
  - apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: base, namespace: shop}
    status:
      conditions:
        - {type: Ready, status: "False", reason: BuildFailed}
---
name: two that wait for each other
want: {status: Degraded, reason: DependencyCycle}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {interval: 10m, sourceRef: {kind: GitRepository, name: repo}, dependsOn: [{name: base}]}
  status:
    observedGeneration: 1
    lastAppliedRevision: main@sha1:a1
    lastAttemptedRevision: main@sha1:a1
    conditions:
      - {type: Ready, status: "False", reason: DependencyNotReady, message: "dependency 'shop/base' is not ready", observedGeneration: 1, lastTransitionTime: "2026-03-01T12:00:00Z"}
context:
  - apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: base, namespace: shop}
    spec: {dependsOn: [{name: a}]}
    status:
      conditions:
        - {type: Ready, status: "False", reason: DependencyNotReady}
---
name: a chain that is no ring
want: {status: Progressing}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {interval: 10m, sourceRef: {kind: GitRepository, name: repo}, dependsOn: [{name: base}]}
  status:
    observedGeneration: 1
    lastAppliedRevision: main@sha1:a1
    lastAttemptedRevision: main@sha1:a1
    conditions:
      - {type: Ready, status: "False", reason: DependencyNotReady, message: "dependency 'shop/base' is not ready", observedGeneration: 1, lastTransitionTime: "2026-03-01T12:00:00Z"}
context:
  - apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: base, namespace: shop}
    spec: {dependsOn: [{name: crds}]}
    status:
      conditions:
        - {type: Ready, status: "False", reason: DependencyNotReady}
---
name: its source does not exist
want: {status: Degraded, missing: [GitRepository/repo]}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {interval: 10m, sourceRef: {kind: GitRepository, name: repo}}
  status:
    observedGeneration: 1
    lastAppliedRevision: main@sha1:a1
    lastAttemptedRevision: main@sha1:a1
    conditions:
      - {type: Ready, status: "False", reason: ArtifactFailed, message: 'GitRepository.source.toolkit.fluxcd.io "repo" not found'}
---
name: its source has been created since
want: {status: Progressing, missing: []}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {interval: 10m, sourceRef: {kind: GitRepository, name: repo}}
  status:
    observedGeneration: 1
    lastAppliedRevision: main@sha1:a1
    lastAttemptedRevision: main@sha1:a1
    conditions:
      - {type: Ready, status: "False", reason: ArtifactFailed, message: 'GitRepository.source.toolkit.fluxcd.io "repo" not found'}
context:
  - apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata: {name: repo, namespace: shop}
    status:
      artifact: {revision: "main@sha1:a1", lastUpdateTime: "2026-03-01T11:00:00Z"}
      conditions:
        - {type: Ready, status: "True"}
---
name: a deletion that has met no error
want: {status: Progressing, reason: Deleting}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop, generation: 1, deletionTimestamp: "2026-03-01T11:59:00Z"}
  spec: {interval: 10m, sourceRef: {kind: GitRepository, name: repo}}
  status:
    observedGeneration: 1
    lastAppliedRevision: main@sha1:a1
    lastAttemptedRevision: main@sha1:a1
    history: [{lastReconciledStatus: ReconciliationSucceeded, lastReconciled: "2026-03-01T11:50:00Z", metadata: {revision: "main@sha1:a1"}}]
    conditions:
      - {type: Ready, status: "True", observedGeneration: 1, lastTransitionTime: "2026-03-01T11:50:00Z"}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.1, namespace: shop}
    involvedObject: {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, name: a, namespace: shop}
    type: Warning
    reason: BuildFailed
    message: bad patch
    lastTimestamp: "2026-03-01T11:00:00Z"
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop}
  spec: {interval: 10m}
---
name: it waits for a suspended dependency
want: {status: Progressing, message: Kustomization base is suspended}
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop}
  spec: {dependsOn: [{name: base}]}
  status:
    conditions:
      - {type: Ready, status: "False", reason: DependencyNotReady, message: "dependency 'shop/base' is not ready"}
context:
  - apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {name: base, namespace: shop}
    spec: {suspend: true}
---
name: without a history, an old Ready is only a note
want: {status: Healthy, note: Ready has not changed}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: a, namespace: shop}
  spec: {interval: 10m}
  status:
    conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-03-01T02:00:00Z"}]
