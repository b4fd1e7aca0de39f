name: ready
want: {status: Healthy}
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: GitRepo
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "True"}
      - {type: Stalled, status: "False"}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: GitRepo
  metadata: {name: a, namespace: shop}
---
name: rolling out
want: {status: Progressing}
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: Bundle
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "False", message: "NotReady(1) [Cluster fleet-local/local]"}
---
name: could not be applied
want: {status: Degraded, reason: ErrApplied}
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: Bundle
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "False", message: "ErrApplied(1) [Cluster fleet-local/local: invalid manifest]"}
---
name: waiting for another bundle
want: {status: Progressing}
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: Bundle
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - type: Ready
        status: "False"
        message: "ErrApplied(1) [Cluster fleet-local/local: dependent bundle(s) are not ready: [db]]"
---
name: an error of its own
want: {status: Degraded}
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: Bundle
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "False", reason: Error, message: targeting error}
---
name: the repository cannot be polled
want: {status: Degraded}
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: GitRepo
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "True"}
      - {type: GitPolling, status: "False", reason: Error, message: authentication required}
---
name: paused
want: {status: Suspended}
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: GitRepo
  metadata: {name: a, namespace: shop}
  spec: {paused: true}
  status:
    conditions:
      - {type: Ready, status: "False", message: "NotReady(1) [Cluster fleet-local/local]"}
---
name: no agent yet
want: {status: Progressing, reason: WaitCheckIn}
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: Cluster
  metadata: {name: a, namespace: shop}
  status:
    display: {state: WaitCheckIn}
    conditions:
      - {type: Ready, status: "True"}
---
name: a deployment is the cause
want: {status: Degraded, rootCauses: [BundleDeployment/web]}
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: GitRepo
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "False", message: "NotReady(1) [Cluster fleet-local/local]"}
context:
  - apiVersion: fleet.cattle.io/v1alpha1
    kind: Bundle
    metadata: {name: web, namespace: shop, labels: {fleet.cattle.io/repo-name: a}}
    status:
      conditions:
        - {type: Ready, status: "False", message: "NotReady(1) [Cluster fleet-local/local]"}
  - apiVersion: fleet.cattle.io/v1alpha1
    kind: BundleDeployment
    metadata:
      name: web
      namespace: cluster-one
      labels: {fleet.cattle.io/bundle-name: web, fleet.cattle.io/bundle-namespace: shop}
    status:
      conditions:
        - {type: Deployed, status: "False", reason: Error}
---
name: a repository is no longer polled
want: {status: Degraded, reason: IntervalMissed}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: GitRepo
  metadata: {name: a, namespace: app}
  status: {conditions: [{type: Ready, status: "True"}], lastPollingTriggered: '2026-02-20T02:00:00Z'}
---
name: a repository was just polled
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: GitRepo
  metadata: {name: a, namespace: app}
  status: {conditions: [{type: Ready, status: "True"}], lastPollingTriggered: '2026-03-02T11:55:00Z'}
---
name: polling is off
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: GitRepo
  metadata: {name: a, namespace: app}
  status: {conditions: [{type: Ready, status: "True"}], lastPollingTriggered: '2026-02-20T02:00:00Z'}
  spec: {disablePolling: true}
---
name: a cluster's agent is silent
want: {status: Degraded, reason: AgentSilent}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: Cluster
  metadata: {name: a, namespace: app}
  status: {conditions: [{type: Ready, status: "True"}], agent: {lastSeen: '2026-02-20T02:00:00Z'}}
---
name: a cluster's agent has checked in
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: fleet.cattle.io/v1alpha1
  kind: Cluster
  metadata: {name: a, namespace: app}
  status: {conditions: [{type: Ready, status: "True"}], agent: {lastSeen: '2026-03-02T11:55:00Z'}}
