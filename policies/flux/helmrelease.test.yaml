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
---
name: released
want: {status: Healthy}
object:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {chart: {spec: {version: 1.0.0}}}
  status:
    observedGeneration: 1
    conditions:
      - {type: Ready, status: "True", observedGeneration: 1}
---
name: a routine resync
want: {status: Healthy}
object:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {chart: {spec: {version: 1.0.0}}}
  status:
    observedGeneration: 1
    conditions:
      - {type: Ready, status: "True", observedGeneration: 1}
      - {type: Reconciling, status: "True", message: Fulfilling prerequisites}
---
name: its tests are running
want: {status: Progressing}
object:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {chart: {spec: {version: 1.0.0}}}
  status:
    observedGeneration: 1
    conditions:
      - {type: Ready, status: "True", observedGeneration: 1}
      - {type: Reconciling, status: "True", message: "Running 'test' action"}
---
name: rolled back for good, in the words of the upgrade
want: {status: Degraded, reason: RollbackSucceeded, terminal: true}
object:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {chart: {spec: {version: 1.0.0}}}
  status:
    observedGeneration: 1
    conditions:
      - {type: Stalled, status: "True", reason: RetriesExceeded}
      - {type: Ready, status: "False", reason: RollbackSucceeded, message: rolled back}
      - {type: Released, status: "False", reason: UpgradeFailed, message: timed out}
---
name: a newer chart in its range would start it afresh
want: {status: Degraded, terminal: false}
object:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {chart: {spec: {version: 1.x}}}
  status:
    observedGeneration: 1
    conditions:
      - {type: Stalled, status: "True", reason: RetriesExceeded}
      - {type: Ready, status: "False", reason: RollbackSucceeded, message: rolled back}
      - {type: Released, status: "False", reason: UpgradeFailed, message: timed out}
---
name: new values in a ConfigMap would start it afresh
want: {status: Degraded, terminal: false}
object:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {valuesFrom: [{kind: ConfigMap, name: values}]}
  status:
    observedGeneration: 1
    conditions:
      - {type: Stalled, status: "True", reason: RetriesExceeded}
      - {type: Ready, status: "False", reason: RollbackSucceeded, message: rolled back}
      - {type: Released, status: "False", reason: UpgradeFailed, message: timed out}
---
name: a retry
want: {status: Degraded, reason: UpgradeFailed}
object:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {chart: {spec: {version: 1.0.0}}}
  status:
    observedGeneration: 1
    failures: 1
    conditions:
      - {type: Ready, status: Unknown, reason: Progressing}
      - {type: Released, status: "False", reason: UpgradeFailed, message: timed out}
---
name: the first attempt at a new chart, after a failure
want: {status: Progressing}
object:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {chart: {spec: {version: 1.0.0}}}
  status:
    observedGeneration: 1
    conditions:
      - {type: Ready, status: Unknown, reason: Progressing}
      - {type: Released, status: "False", reason: UpgradeFailed, message: timed out}
---
name: a failed test that is ignored
want: {status: Healthy, note: test failed}
object:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {test: {enable: true, ignoreFailures: true}}
  status:
    observedGeneration: 1
    conditions:
      - {type: Ready, status: "True", observedGeneration: 1}
      - {type: TestSuccess, status: "False", message: test failed}
---
name: its tag points at a newer digest
want: {status: Progressing, reason: SourceAhead}
object:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {chartRef: {kind: OCIRepository, name: web}}
  status:
    observedGeneration: 1
    lastAttemptedRevisionDigest: sha256:a1
    conditions:
      - {type: Ready, status: "True", observedGeneration: 1}
context:
  - apiVersion: source.toolkit.fluxcd.io/v1
    kind: OCIRepository
    metadata: {name: web, namespace: shop}
    status:
      artifact: {revision: "1.0.0@sha256:b2"}
      conditions:
        - {type: Ready, status: "True"}
---
name: its tag points at the digest that is released
want: {status: Healthy}
object:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {chartRef: {kind: OCIRepository, name: web}}
  status:
    observedGeneration: 1
    lastAttemptedRevisionDigest: sha256:a1
    conditions:
      - {type: Ready, status: "True", observedGeneration: 1}
context:
  - apiVersion: source.toolkit.fluxcd.io/v1
    kind: OCIRepository
    metadata: {name: web, namespace: shop}
    status:
      artifact: {revision: "1.0.0@sha256:a1"}
      conditions:
        - {type: Ready, status: "True"}
---
name: it quotes the error of a chart that the dump lacks
want: {status: Degraded}
object:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {chart: {spec: {version: 1.0.0}}}
  status:
    observedGeneration: 1
    conditions:
      - {type: Ready, status: "False", reason: SourceNotReady, message: "HelmChart 'shop/a' is not ready: invalid chart reference"}
---
name: its chart was generated a moment ago
want: {status: Progressing, missing: []}
object:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: a, namespace: shop, generation: 1}
  spec: {chart: {spec: {version: 1.0.0}}}
  status:
    observedGeneration: 1
    helmChart: shop/shop-a
    conditions:
      - {type: Ready, status: "False", reason: ArtifactFailed, message: 'could not get Source object: HelmChart "shop-a" not found'}
---
name: a failed install is explained by what carries its labels
want: {status: Degraded, rootCauses: [Job/migrate]}
object:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "False", reason: InstallFailed}
context:
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: migrate, namespace: shop, labels: {helm.toolkit.fluxcd.io/name: a, helm.toolkit.fluxcd.io/namespace: shop}}
    status:
      conditions:
        - {type: Failed, status: "True"}
---
name: a failed test is explained by the pod that it names
want: {status: Degraded, rootCauses: [Pod/a-test]}
object:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "False", reason: TestFailed, message: "stalled: [Pod/shop/a-test status: 'Failed']"}
context:
  - apiVersion: v1
    kind: Pod
    metadata: {name: a-test, namespace: shop}
    status: {phase: Failed}
---
name: an upgrade has far outlived its timeout
want: {status: Degraded}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - type: Ready
        status: Unknown
        reason: Progressing
        message: Running 'upgrade' action with timeout of 5m0s
        lastTransitionTime: "2026-03-01T10:00:00Z"
---
name: an upgrade with hooks outlasts one timeout
want: {status: Progressing}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - type: Ready
        status: Unknown
        reason: Progressing
        message: Running 'upgrade' action with timeout of 5m0s
        lastTransitionTime: "2026-03-01T11:40:00Z"
