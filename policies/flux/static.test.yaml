name: an OCI repository never gets a status
want: {status: Unchecked}
object:
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: HelmRepository
  metadata:
    name: house-charts
    namespace: flux-system
    creationTimestamp: '2026-09-14T09:30:00Z'
    generation: 1
  spec:
    type: oci
    url: oci://registry.example.com/charts
    interval: 30m
    provider: generic
  status: {}
---
name: an index was fetched
want: {status: Healthy}
object:
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: HelmRepository
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "True", reason: Succeeded}
---
name: an index has not been fetched yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: source.toolkit.fluxcd.io/v1
  kind: HelmRepository
  metadata: {name: a, namespace: shop}
  spec: {url: "https://charts.example.com"}
---
name: an alert is configuration
want: {status: Unchecked}
object:
  apiVersion: notification.toolkit.fluxcd.io/v1beta3
  kind: Alert
  metadata: {name: a, namespace: shop}
---
name: an older provider reports a failure
want: {status: Degraded, reason: ValidationFailed}
object:
  apiVersion: notification.toolkit.fluxcd.io/v1beta2
  kind: Provider
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "False", reason: ValidationFailed}
