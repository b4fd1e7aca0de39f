name: healthy and synced
want: {status: Healthy}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: a, namespace: shop}
  status: {health: {status: Healthy}, sync: {status: Synced, revision: b2}}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: a, namespace: shop}
---
name: healthy at an old revision
want: {status: Progressing, reason: OutOfSync}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: a, namespace: shop}
  status: {health: {status: Healthy}, sync: {status: OutOfSync, revision: b2}}
---
name: not created yet
want: {status: Progressing, reason: Syncing}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: a, namespace: shop}
  status: {health: {status: Missing}, sync: {status: OutOfSync, revision: b2}, operationState: {phase: Running}}
---
name: the wanted revision failed to sync
want: {status: Degraded, reason: SyncFailed, message: hook failed}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: a, namespace: shop}
  status:
    health: {status: Healthy}
    sync: {status: Synced, revision: b2}
    operationState: {phase: Failed, message: hook failed, syncResult: {revision: b2}}
---
name: an earlier revision failed to sync
want: {status: Progressing, reason: OutOfSync}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: a, namespace: shop}
  status:
    health: {status: Healthy}
    sync: {status: OutOfSync, revision: b2}
    operationState: {phase: Failed, syncResult: {revision: a1}}
---
name: the source cannot be read
want: {status: Degraded, reason: ComparisonError}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: a, namespace: shop}
  status:
    health: {status: Healthy}
    sync: {status: Unknown, revision: b2}
    conditions:
      - {type: ComparisonError, message: repository not found}
---
name: a warning is a note
want: {status: Healthy, note: 2 orphans}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: a, namespace: shop}
  status:
    health: {status: Healthy}
    sync: {status: Synced, revision: b2}
    conditions:
      - {type: OrphanedResourceWarning, message: 2 orphans}
---
name: a resource is paused
want: {status: Suspended}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: a, namespace: shop}
  status: {health: {status: Suspended}, sync: {status: Synced, revision: b2}}
---
name: a paused resource does not hide drift
want: {status: Progressing, reason: OutOfSync}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: a, namespace: shop}
  status: {health: {status: Suspended}, sync: {status: OutOfSync, revision: b2}}
---
name: a resource in this cluster is the cause
want: {status: Degraded, rootCauses: [Rollout/web]}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: a, namespace: shop}
  spec: {destination: {name: in-cluster}}
  status:
    health: {status: Degraded}
    sync: {status: Synced, revision: b2}
    resources: [{group: argoproj.io, kind: Rollout, namespace: web, name: web}]
context:
  - apiVersion: argoproj.io/v1alpha1
    kind: Rollout
    metadata: {name: web, namespace: web}
    status: {phase: Degraded}
