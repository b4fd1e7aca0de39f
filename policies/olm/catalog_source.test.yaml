name: connected
want: {status: Healthy}
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: CatalogSource
  metadata: {name: a, namespace: shop}
  status: {connectionState: {lastObservedState: READY}}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: CatalogSource
  metadata: {name: a, namespace: shop}
---
name: the registry is starting
want: {status: Progressing}
now: '2026-05-01T10:01:00Z'
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: CatalogSource
  metadata: {name: a, namespace: shop, creationTimestamp: '2026-05-01T10:00:00Z'}
  status: {connectionState: {lastObservedState: TRANSIENT_FAILURE}}
---
name: the registry stays unreachable
want: {status: Degraded}
now: '2026-05-01T11:00:00Z'
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: CatalogSource
  metadata: {name: a, namespace: shop, creationTimestamp: '2026-05-01T10:00:00Z'}
  status: {connectionState: {lastObservedState: TRANSIENT_FAILURE}}
---
name: an invalid spec
want: {status: Degraded, reason: SpecInvalidError}
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: CatalogSource
  metadata: {name: a, namespace: shop}
  status: {reason: SpecInvalidError}
---
name: an old source whose pod was just replaced
want: {status: Progressing}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: CatalogSource
  metadata: {name: extra, namespace: olm, creationTimestamp: "2026-04-25T06:00:00Z"}
  status: {connectionState: {lastObservedState: TRANSIENT_FAILURE}}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: extra-x
      namespace: olm
      creationTimestamp: "2026-05-01T11:59:00Z"
      labels: {olm.catalogSource: extra}
    status: {phase: Pending}
---
name: polling has stopped
want: {status: Degraded, reason: PollOverdue}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: CatalogSource
  metadata: {name: extra, namespace: olm, creationTimestamp: "2026-04-25T06:00:00Z"}
  spec: {image: example.com/catalog, updateStrategy: {registryPoll: {interval: 10m0s}}}
  status: {connectionState: {lastObservedState: READY}, latestImageRegistryPoll: "2026-04-29T10:00:00Z"}
---
name: it is polled once a day
want: {status: Healthy}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: operators.coreos.com/v1alpha1
  kind: CatalogSource
  metadata: {name: extra, namespace: olm, creationTimestamp: "2026-04-25T06:00:00Z"}
  spec: {image: example.com/catalog, updateStrategy: {registryPoll: {interval: 24h0m0s}}}
  status: {connectionState: {lastObservedState: READY}, latestImageRegistryPoll: "2026-04-29T10:00:00Z"}
