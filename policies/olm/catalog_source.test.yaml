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
