name: deployed
want: {status: Healthy, reason: Deployed}
object:
  apiVersion: helm.sh/v3
  kind: Release
  metadata: {name: shop, namespace: shop, generation: 1}
  status: {revision: 2, phase: deployed, description: Upgrade complete}
---
name: rolled back, as --atomic does after a failure
want: {status: Healthy, note: an earlier revision}
object:
  apiVersion: helm.sh/v3
  kind: Release
  metadata: {name: shop, namespace: shop, generation: 1}
  status: {revision: 3, phase: deployed, description: Rollback to 1}
---
name: a hook failed
want: {status: Degraded, reason: ReleaseFailed, terminal: true, rootCauses: [Job/migrate]}
object:
  apiVersion: helm.sh/v3
  kind: Release
  metadata: {name: shop, namespace: shop, generation: 1}
  status:
    revision: 1
    phase: failed
    description: 'Release "shop" failed: failed post-install: resource Job/shop/migrate not ready.'
    resources: [{apiVersion: batch/v1, kind: Job, namespace: shop, name: migrate}]
context:
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: migrate, namespace: shop}
    status: {failed: 1, conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded}]}
---
name: an upgrade is under way
want: {status: Progressing, reason: ReleasePending}
object:
  apiVersion: helm.sh/v3
  kind: Release
  metadata: {name: shop, namespace: shop, generation: 1}
  status: {revision: 2, phase: pending-upgrade, description: Preparing upgrade, lastDeployed: "2026-03-01T12:00:00Z"}
---
name: uninstalled with --keep-history
want: {status: Degraded, reason: ReleaseUninstalled}
object:
  apiVersion: helm.sh/v3
  kind: Release
  metadata: {name: shop, namespace: shop, generation: 1}
  status: {revision: 2, phase: uninstalled, description: Uninstallation complete}
---
name: a state that Helm itself does not know
want: {status: Unknown}
object:
  apiVersion: helm.sh/v3
  kind: Release
  metadata: {name: shop, namespace: shop, generation: 1}
  status: {revision: 2, phase: unknown}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: helm.sh/v3
  kind: Release
  metadata: {name: shop, namespace: shop, generation: 1}
