name: deployed
want: {status: Unchecked, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v2
    namespace: app
    creationTimestamp: '2026-03-02T11:58:00Z'
    labels: {owner: helm, name: web, status: deployed, version: '2'}
---
name: the newest revision failed
want: {status: Degraded, reason: ReleaseFailed, terminal: false}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v10
    namespace: app
    creationTimestamp: '2026-03-02T11:58:00Z'
    labels: {owner: helm, name: web, status: failed, version: '10'}
context:
  - apiVersion: v1
    kind: Secret
    metadata:
      name: sh.helm.release.v1.web.v9
      namespace: app
      creationTimestamp: '2026-03-02T11:58:00Z'
      labels: {owner: helm, name: web, status: deployed, version: '9'}
  - apiVersion: v1
    kind: Secret
    metadata:
      name: sh.helm.release.v1.other.v11
      namespace: app
      creationTimestamp: '2026-03-02T11:58:00Z'
      labels: {owner: helm, name: other, status: deployed, version: '11'}
---
name: a later revision was deployed
want: {status: Unchecked, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v9
    namespace: app
    creationTimestamp: '2026-03-02T11:58:00Z'
    labels: {owner: helm, name: web, status: failed, version: '9'}
context:
  - apiVersion: v1
    kind: Secret
    metadata:
      name: sh.helm.release.v1.web.v10
      namespace: app
      creationTimestamp: '2026-03-02T11:58:00Z'
      labels: {owner: helm, name: web, status: deployed, version: '10'}
---
name: an upgrade is under way
want: {status: Progressing, reason: ReleasePending}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v2
    namespace: app
    creationTimestamp: '2026-03-02T11:58:00Z'
    labels: {owner: helm, name: web, status: pending-upgrade, version: '2'}
---
name: pending for days
want: {status: Degraded, reason: ReleasePending}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v2
    namespace: app
    creationTimestamp: '2026-02-20T00:00:00Z'
    labels: {owner: helm, name: web, status: pending-upgrade, version: '2'}
---
name: an old release is being uninstalled
want: {status: Progressing}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v2
    namespace: app
    creationTimestamp: '2026-02-20T00:00:00Z'
    labels: {owner: helm, name: web, status: uninstalling, version: '2', modifiedAt: '1772452740'}
---
name: kept in a ConfigMap
want: {status: Degraded}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: ConfigMap
  metadata:
    name: sh.helm.release.v1.web.v1
    namespace: app
    creationTimestamp: '2026-03-02T11:58:00Z'
    labels: {owner: helm, name: web, status: failed, version: '1'}
---
name: the labels are not Helm's
want: {status: Unchecked, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v1
    namespace: app
    creationTimestamp: '2026-03-02T11:58:00Z'
    labels: {owner: team, name: web, status: failed, version: '1'}
---
name: its hook failed
want: {status: Degraded, rootCauses: [Job/migrate]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v2
    namespace: app
    creationTimestamp: '2026-03-02T11:58:00Z'
    labels: {owner: helm, name: web, status: failed, version: '2'}
context:
  - apiVersion: batch/v1
    kind: Job
    metadata: {name: migrate, namespace: app, labels: {app.kubernetes.io/instance: web}}
    status: {conditions: [{type: Failed, status: "True"}]}
---
name: Flux ran the upgrade
want: {status: Degraded, rootCauses: [HelmRelease/web]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v2
    namespace: app
    creationTimestamp: '2026-03-02T11:58:00Z'
    labels: {owner: helm, name: web, status: failed, version: '2'}
context:
  - apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: web, namespace: flux}
    status:
      storageNamespace: app
      history: [{name: web}]
      conditions: [{type: Ready, status: "False", reason: UpgradeFailed}]
