name: applied
want: {status: Healthy}
object:
  apiVersion: grafana.integreatly.org/v1beta1
  kind: GrafanaContactPoint
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: ContactPointSynchronized, status: 'True'}]}
---
name: refused
want: {status: Degraded, reason: ApplyFailed}
object:
  apiVersion: grafana.integreatly.org/v1beta1
  kind: GrafanaContactPoint
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: ContactPointSynchronized, status: 'False', reason: ApplyFailed}]}
---
name: applied for the previous spec
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: grafana.integreatly.org/v1beta1
  kind: GrafanaContactPoint
  metadata: {name: a, namespace: data, generation: 2}
  status: {conditions: [{type: ContactPointSynchronized, status: 'True', observedGeneration: 1}]}
---
name: invalid
want: {status: Degraded, reason: InvalidSettings}
object:
  apiVersion: grafana.integreatly.org/v1beta1
  kind: GrafanaContactPoint
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: InvalidSpec, status: 'True', reason: InvalidSettings}]}
---
name: its instance is starting
want: {status: Progressing}
object:
  apiVersion: grafana.integreatly.org/v1beta1
  kind: GrafanaContactPoint
  metadata: {name: a, namespace: data}
  spec: {instanceSelector: {matchLabels: {team: a}}}
  status: {conditions: [{type: NoMatchingInstance, status: 'True', reason: EmptyAPIReply}]}
context:
  - apiVersion: grafana.integreatly.org/v1beta1
    kind: Grafana
    metadata: {name: g, namespace: data, labels: {team: a}}
---
name: its selector matches nothing
want: {status: Degraded}
object:
  apiVersion: grafana.integreatly.org/v1beta1
  kind: GrafanaContactPoint
  metadata: {name: a, namespace: data}
  spec: {instanceSelector: {matchLabels: {team: a}}}
  status: {conditions: [{type: NoMatchingInstance, status: 'True', reason: EmptyAPIReply}]}
context:
  - apiVersion: grafana.integreatly.org/v1beta1
    kind: Grafana
    metadata: {name: g, namespace: data, labels: {team: b}}
---
name: suspended
want: {status: Suspended}
object:
  apiVersion: grafana.integreatly.org/v1beta1
  kind: GrafanaContactPoint
  metadata: {name: a, namespace: data}
  spec: {suspend: true}
  status: {conditions: [{type: Suspended, status: 'True'}]}
---
name: no conditions, applied
want: {status: Healthy}
object:
  apiVersion: grafana.integreatly.org/v1beta1
  kind: GrafanaFolder
  metadata: {name: a, namespace: data}
  status: {hash: f00d}
---
name: no conditions, no instance
want: {status: Degraded, reason: NoMatchingInstance}
object:
  apiVersion: grafana.integreatly.org/v1beta1
  kind: GrafanaFolder
  metadata: {name: a, namespace: data}
  status: {hash: f00d, NoMatchingInstances: true}
---
name: no conditions, an error
want: {status: Degraded, message: forbidden}
object:
  apiVersion: grafana.integreatly.org/v1beta1
  kind: GrafanaDatasource
  metadata: {name: a, namespace: data}
  status: {hash: f00d, lastMessage: forbidden}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: grafana.integreatly.org/v1beta1
  kind: GrafanaContactPoint
  metadata: {name: a, namespace: data}
---
name: no longer resynced
want: {status: Degraded, reason: IntervalMissed}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: grafana.integreatly.org/v1beta1
  kind: GrafanaDashboard
  metadata: {name: a, namespace: app}
  spec: {resyncPeriod: 10m0s}
  status: {lastResync: '2026-02-20T02:00:00Z', conditions: [{type: DashboardSynchronized, status: "True"}]}
---
name: just resynced
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: grafana.integreatly.org/v1beta1
  kind: GrafanaDashboard
  metadata: {name: a, namespace: app}
  spec: {resyncPeriod: 10m0s}
  status: {lastResync: '2026-03-02T11:55:00Z', conditions: [{type: DashboardSynchronized, status: "True"}]}
---
name: it has no period of its own
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: grafana.integreatly.org/v1beta1
  kind: GrafanaDashboard
  metadata: {name: a, namespace: app}
  spec: {resyncPeriod: 0s}
  status: {lastResync: '2026-02-20T02:00:00Z', conditions: [{type: DashboardSynchronized, status: "True"}]}
