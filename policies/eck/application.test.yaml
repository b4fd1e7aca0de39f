name: green
want: {status: Healthy}
object:
  apiVersion: kibana.k8s.elastic.co/v1
  kind: Kibana
  metadata: {name: a, namespace: data}
  status: {health: green, associationStatus: Established}
---
name: starting
want: {status: Progressing}
now: "2026-03-01T10:02:00Z"
object:
  apiVersion: kibana.k8s.elastic.co/v1
  kind: Kibana
  metadata: {name: a, namespace: data, creationTimestamp: '2026-03-01T10:00:00Z'}
  status: {health: red}
---
name: down
want: {status: Degraded, impact: down}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: kibana.k8s.elastic.co/v1
  kind: Kibana
  metadata: {name: a, namespace: data, creationTimestamp: '2026-03-01T10:00:00Z'}
  status: {health: red}
---
name: down with its Elasticsearch
want: {status: Degraded, rootCauses: [Elasticsearch/es]}
object:
  apiVersion: kibana.k8s.elastic.co/v1
  kind: Kibana
  metadata: {name: a, namespace: data}
  spec: {elasticsearchRef: {name: es}}
  status: {health: red}
context:
  - apiVersion: elasticsearch.k8s.elastic.co/v1
    kind: Elasticsearch
    metadata: {name: es, namespace: data}
    spec: {nodeSets: [{count: 2}]}
    status: {availableNodes: 2, health: red, phase: Ready}
---
name: an association is pending
want: {status: Progressing, reason: AssociationPending}
object:
  apiVersion: kibana.k8s.elastic.co/v1
  kind: Kibana
  metadata: {name: a, namespace: data}
  status: {health: green, elasticsearchAssociationStatus: Pending}
---
name: one of several associations failed
want: {status: Degraded, reason: AssociationFailed}
object:
  apiVersion: agent.k8s.elastic.co/v1alpha1
  kind: Agent
  metadata: {name: a, namespace: data}
  status: {health: green, elasticsearchAssociationsStatus: {data/x: Established, data/y: Failed}}
---
name: some pods ready
want: {status: Progressing, impact: partial}
object:
  apiVersion: agent.k8s.elastic.co/v1alpha1
  kind: Agent
  metadata: {name: a, namespace: data}
  status: {health: yellow}
---
name: scaled to zero
want: {status: Suspended}
object:
  apiVersion: logstash.k8s.elastic.co/v1alpha1
  kind: Logstash
  metadata: {name: a, namespace: data}
  spec: {count: 0}
  status: {health: red}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: kibana.k8s.elastic.co/v1
  kind: Kibana
  metadata: {name: a, namespace: data}
---
name: its Elasticsearch does not exist
want:
  status: Degraded
  missing: [Elasticsearch/logs]
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: kibana.k8s.elastic.co/v1
  kind: Kibana
  metadata: {name: a, namespace: shop}
  spec:
    elasticsearchRef: {name: logs}
  status: {elasticsearchAssociationStatus: Pending}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.associationerror1150w, namespace: shop}
    involvedObject: {apiVersion: kibana.k8s.elastic.co/v1, kind: Kibana, name: a, namespace: shop}
    type: Warning
    reason: AssociationError
    message: 'Failed to find referenced backend shop/logs: Elasticsearch.elasticsearch.k8s.elastic.co "logs" not found'
    count: 12
    firstTimestamp: '2026-03-01T11:50:00Z'
    lastTimestamp: '2026-03-01T11:58:00Z'
---
name: its Elasticsearch has come since
want:
  status: Healthy
  missing: []
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: kibana.k8s.elastic.co/v1
  kind: Kibana
  metadata: {name: a, namespace: shop}
  spec:
    elasticsearchRef: {name: logs}
  status: {health: green, elasticsearchAssociationStatus: Established}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.associationerror1150w, namespace: shop}
    involvedObject: {apiVersion: kibana.k8s.elastic.co/v1, kind: Kibana, name: a, namespace: shop}
    type: Warning
    reason: AssociationError
    message: 'Failed to find referenced backend shop/logs: Elasticsearch.elasticsearch.k8s.elastic.co "logs" not found'
    count: 12
    firstTimestamp: '2026-03-01T11:50:00Z'
    lastTimestamp: '2026-03-01T11:58:00Z'
---
name: every reconcile fails before the first pod
want: {status: Degraded, reason: ReconcileFailing, message: kb-tls}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: kibana.k8s.elastic.co/v1
  kind: Kibana
  metadata: {name: a, namespace: shop}
  spec:
    elasticsearchRef: {name: logs}
  status: {elasticsearchAssociationStatus: Established}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.reconciliationerror1130w, namespace: shop}
    involvedObject: {apiVersion: kibana.k8s.elastic.co/v1, kind: Kibana, name: a, namespace: shop}
    type: Warning
    reason: ReconciliationError
    message: 'Reconciliation error: Secret "kb-tls" not found'
    count: 12
    firstTimestamp: '2026-03-01T11:30:00Z'
    lastTimestamp: '2026-03-01T11:55:00Z'
---
name: it has turned green since the errors
want: {status: Healthy}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: kibana.k8s.elastic.co/v1
  kind: Kibana
  metadata: {name: a, namespace: shop}
  spec:
    elasticsearchRef: {name: logs}
  status: {health: green, elasticsearchAssociationStatus: Established}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.reconciliationerror1130w, namespace: shop}
    involvedObject: {apiVersion: kibana.k8s.elastic.co/v1, kind: Kibana, name: a, namespace: shop}
    type: Warning
    reason: ReconciliationError
    message: 'Reconciliation error: Secret "kb-tls" not found'
    count: 12
    firstTimestamp: '2026-03-01T11:30:00Z'
    lastTimestamp: '2026-03-01T11:55:00Z'
---
name: the Event says why the association failed
want: {status: Degraded, reason: AssociationFailed, message: external resource}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: kibana.k8s.elastic.co/v1
  kind: Kibana
  metadata: {name: a, namespace: shop}
  spec:
    elasticsearchRef: {name: logs}
  status: {health: red, elasticsearchAssociationStatus: Failed}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.associationerror1159w, namespace: shop}
    involvedObject: {apiVersion: kibana.k8s.elastic.co/v1, kind: Kibana, name: a, namespace: shop}
    type: Warning
    reason: AssociationError
    message: 'Failed to reconcile external resource "logs": 401'
    count: 1
    firstTimestamp: '2026-03-01T11:59:00Z'
    lastTimestamp: '2026-03-01T11:59:00Z'
