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
name: a chart that was pulled
want: {status: Healthy}
object:
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: HelmChart
  metadata: {name: a, namespace: shop}
  spec: {chart: web, sourceRef: {kind: HelmRepository, name: charts}}
  status:
    conditions:
      - {type: Ready, status: "True"}
---
name: a source that the controller has not touched
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  metadata: {name: a, namespace: shop}
  spec: {interval: 1m}
---
name: a version that the next index may have
want: {status: Degraded, terminal: false}
object:
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: HelmChart
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Stalled, status: "True", reason: InvalidChartReference}
      - {type: Ready, status: "False", reason: InvalidChartReference}
---
name: a URL that only an edit can fix
want: {status: Degraded, terminal: true}
object:
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Stalled, status: "True", reason: URLInvalid}
      - {type: Ready, status: "False", reason: URLInvalid}
---
name: its credentials do not exist
want: {status: Degraded, missing: [Secret/login]}
object:
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  metadata: {name: a, namespace: shop}
  spec: {secretRef: {name: login}}
  status:
    conditions:
      - {type: Ready, status: "False", reason: AuthenticationFailed, message: 'secrets "login" not found'}
---
name: no scan for hours
want: {status: Degraded, reason: IntervalMissed}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: image.toolkit.fluxcd.io/v1
  kind: ImageRepository
  metadata: {name: a, namespace: shop}
  spec: {interval: 5m}
  status:
    lastScanResult: {scanTime: "2026-03-01T06:00:00Z"}
    conditions:
      - {type: Ready, status: "True"}
---
name: a recent scan
want: {status: Healthy}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: image.toolkit.fluxcd.io/v1
  kind: ImageRepository
  metadata: {name: a, namespace: shop}
  spec: {interval: 5m}
  status:
    lastScanResult: {scanTime: "2026-03-01T11:50:00Z"}
    conditions:
      - {type: Ready, status: "True"}
---
name: the automation has stopped
want: {status: Degraded, reason: IntervalMissed}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: image.toolkit.fluxcd.io/v1
  kind: ImageUpdateAutomation
  metadata: {name: a, namespace: shop}
  spec: {interval: 5m}
  status:
    lastAutomationRunTime: "2026-03-01T06:00:00Z"
    conditions: [{type: Ready, status: "True"}]
---
name: the automation ran a moment ago
want: {status: Healthy}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: image.toolkit.fluxcd.io/v1
  kind: ImageUpdateAutomation
  metadata: {name: a, namespace: shop}
  spec: {interval: 5m}
  status:
    lastAutomationRunTime: "2026-03-01T11:50:00Z"
    conditions: [{type: Ready, status: "True"}]
---
name: a routine scan
want: {status: Healthy}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: image.toolkit.fluxcd.io/v1
  kind: ImageRepository
  metadata: {name: a, namespace: shop}
  spec: {interval: 5m}
  status:
    lastScanResult: {scanTime: "2026-03-01T11:55:00Z"}
    conditions:
      - {type: Ready, status: "True"}
      - {type: Reconciling, status: "True", reason: Progressing, message: "scanning: triggered by interval"}
---
name: a template field that Flux has removed
want: {status: Degraded, terminal: true}
object:
  apiVersion: image.toolkit.fluxcd.io/v1
  kind: ImageUpdateAutomation
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "False", reason: RemovedTemplateField}
      - {type: Stalled, status: "True", reason: RemovedTemplateField}
---
name: its certificate Secret is absent
want: {status: Degraded, rootCauses: [Secret/ca]}
object:
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: OCIRepository
  metadata: {name: a, namespace: shop}
  spec: {certSecretRef: {name: ca}}
  status:
    conditions: [{type: Ready, status: "False", reason: AuthenticationFailed, message: "secret 'shop/ca' not found"}]
