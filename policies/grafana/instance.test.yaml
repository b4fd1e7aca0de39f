name: complete
want: {status: Healthy}
object:
  apiVersion: grafana.integreatly.org/v1beta1
  kind: Grafana
  metadata: {name: a, namespace: data}
  status: {stage: complete, stageStatus: success}
---
name: waiting for an address
want: {status: Progressing}
object:
  apiVersion: grafana.integreatly.org/v1beta1
  kind: Grafana
  metadata: {name: a, namespace: data}
  status: {stage: ingress, stageStatus: in progress}
---
name: not answering yet
want: {status: Progressing, reason: Starting}
now: "2026-03-01T10:02:00Z"
object:
  apiVersion: grafana.integreatly.org/v1beta1
  kind: Grafana
  metadata: {name: a, namespace: data, creationTimestamp: '2026-03-01T10:00:00Z'}
  status: {stage: complete, stageStatus: failed, lastMessage: connection refused}
---
name: not answering
want: {status: Degraded, message: connection refused}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: grafana.integreatly.org/v1beta1
  kind: Grafana
  metadata: {name: a, namespace: data, creationTimestamp: '2026-03-01T10:00:00Z'}
  status: {stage: complete, stageStatus: failed, lastMessage: connection refused}
---
name: complete for the previous spec
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: grafana.integreatly.org/v1beta1
  kind: Grafana
  metadata: {name: a, namespace: data, generation: 2}
  status:
    stage: complete
    stageStatus: success
    conditions: [{type: GrafanaReady, status: 'True', observedGeneration: 1}]
---
name: suspended
want: {status: Suspended}
object:
  apiVersion: grafana.integreatly.org/v1beta1
  kind: Grafana
  metadata: {name: a, namespace: data}
  spec: {suspend: true}
  status: {stage: complete, stageStatus: success}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: grafana.integreatly.org/v1beta1
  kind: Grafana
  metadata: {name: a, namespace: data}
