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
---
name: the status is of the previous source
want: {status: Progressing, reason: StaleStatus}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: a, namespace: shop}
  spec: {source: {repoURL: r, targetRevision: v2}}
  status:
    health: {status: Healthy}
    sync:
      status: Synced
      comparedTo: {source: {repoURL: r, targetRevision: v1}}
---
name: the status is of one of the previous sources
want: {status: Progressing, reason: StaleStatus}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: a, namespace: shop}
  spec: {sources: [{repoURL: r}, {repoURL: s, path: b}]}
  status:
    health: {status: Healthy}
    sync:
      status: Synced
      comparedTo: {source: {repoURL: ""}, sources: [{repoURL: r}, {repoURL: s, path: a}]}
---
name: the same source without its empty values
want: {status: Healthy}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: a, namespace: shop}
  spec: {source: {repoURL: r, directory: {recurse: false, jsonnet: {}}}}
  status:
    health: {status: Healthy}
    sync:
      status: Synced
      comparedTo: {source: {repoURL: r}}
---
name: a new source that is not allowed
want: {status: Degraded, reason: InvalidSpecError}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: a, namespace: shop}
  spec: {source: {repoURL: r, targetRevision: v2}}
  status:
    health: {status: Healthy}
    sync:
      status: Synced
      comparedTo: {source: {repoURL: r, targetRevision: v1}}
    conditions:
      - {type: InvalidSpecError}
---
name: a sync is pending
want: {status: Progressing, reason: SyncPending}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: a, namespace: shop}
  spec: {}
  operation: {sync: {revision: v2}}
  status:
    health: {status: Healthy}
    sync:
      status: Synced
---
name: a refresh is pending
want: {status: Progressing, reason: RefreshPending}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: a, namespace: shop, annotations: {argocd.argoproj.io/refresh: normal}}
  spec: {}
  status:
    health: {status: Healthy}
    sync:
      status: Synced
---
name: a sync keeps failing
want: {status: Degraded, reason: SyncFailed}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: a, namespace: shop}
  spec: {}
  status:
    health: {status: Healthy}
    sync:
      status: Synced
    operationState: {phase: Running, retryCount: 4}
---
name: a sync is retried once
want: {status: Progressing, reason: Syncing}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: a, namespace: shop}
  spec: {}
  status:
    health: {status: Healthy}
    sync:
      status: Synced
    operationState: {phase: Running, retryCount: 1}
---
name: not compared for hours
want: {status: Degraded, reason: IntervalMissed}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: a, namespace: shop}
  spec: {}
  status:
    health: {status: Healthy}
    sync:
      status: Synced
    reconciledAt: "2026-03-01T02:00:00Z"
---
name: not compared for hours, with polling off
want: {status: Healthy}
now: "2026-03-01T12:00:00Z"
params: {refreshInterval: 0s}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: a, namespace: shop}
  spec: {}
  status:
    health: {status: Healthy}
    sync:
      status: Synced
    reconciledAt: "2026-03-01T02:00:00Z"
---
name: not reconciled on purpose
want: {status: Suspended}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: a, namespace: shop, annotations: {argocd.argoproj.io/skip-reconcile: "true"}}
  spec: {}
  status:
    health: {status: Healthy}
    sync:
      status: Synced
    reconciledAt: "2026-03-01T02:00:00Z"
---
name: the status is of the previous cluster
want: {status: Progressing, reason: StaleStatus}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: a, namespace: shop}
  spec: {source: {repoURL: r}, destination: {name: prod}}
  status:
    health: {status: Healthy}
    sync:
      status: Synced
      comparedTo: {source: {repoURL: r}, destination: {name: staging}}
---
name: the status names the same cluster by its address
want: {status: Healthy}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: a, namespace: shop}
  spec: {source: {repoURL: r}, destination: {name: prod}}
  status:
    health: {status: Healthy}
    sync:
      status: Synced
      comparedTo: {source: {repoURL: r}, destination: {server: "https://prod.example.com"}}
---
name: the degraded resource is named
want: {status: Degraded, message: Deployment web (it exceeded its deadline)}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: a, namespace: shop}
  status:
    health: {status: Degraded}
    sync: {status: Synced}
    resources:
      - {kind: Service, name: web, health: {status: Healthy}}
      - {group: apps, kind: Deployment, name: web, health: {status: Degraded, message: it exceeded its deadline}}
---
name: the resources that are out of sync are named
want: {status: Progressing, message: ConfigMap web and 1 more}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: a, namespace: shop}
  status:
    health: {status: Healthy}
    sync: {status: OutOfSync}
    resources:
      - {kind: ConfigMap, name: web, status: OutOfSync}
      - {kind: Service, name: web, status: OutOfSync}
---
name: a failed hook is named, and is the cause
want: {status: Degraded, reason: SyncFailed, message: Job migrate, rootCauses: [Job/migrate]}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: a, namespace: shop}
  spec: {destination: {server: "https://kubernetes.default.svc"}}
  status:
    health: {status: Healthy}
    sync: {status: OutOfSync}
    operationState:
      phase: Failed
      message: one or more synchronization tasks completed unsuccessfully
      syncResult:
        resources: [{group: batch, kind: Job, namespace: shop, name: migrate, hookPhase: Failed}]
context:
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: migrate, namespace: shop}
    status: {conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded}]}
