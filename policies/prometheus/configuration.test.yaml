name: accepted
want: {status: Healthy}
object:
  apiVersion: monitoring.coreos.com/v1
  kind: ServiceMonitor
  metadata: {name: a, namespace: data}
  status: {bindings: [{name: p0, conditions: [{type: Accepted, status: 'True'}]}]}
---
name: rejected by one of two
want: {status: Degraded, reason: InvalidConfiguration}
object:
  apiVersion: monitoring.coreos.com/v1
  kind: ServiceMonitor
  metadata: {name: a, namespace: data}
  status:
    bindings:
      - {name: p0, conditions: [{type: Accepted, status: 'True'}]}
      - {name: p1, conditions: [{type: Accepted, status: 'False', reason: InvalidConfiguration}]}
---
name: no status, as without the feature gate
want: {status: Unchecked, gates: false}
object:
  apiVersion: monitoring.coreos.com/v1
  kind: ServiceMonitor
  metadata: {name: a, namespace: data}
