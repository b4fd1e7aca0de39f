name: green
want: {status: Healthy}
object:
  apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  metadata: {name: a, namespace: data}
  spec: {nodeSets: [{count: 2}]}
  status: {availableNodes: 2, health: green, phase: Ready}
---
name: yellow
want: {status: Progressing, reason: HealthYellow}
object:
  apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  metadata: {name: a, namespace: data}
  spec: {nodeSets: [{count: 2}]}
  status: {availableNodes: 2, health: yellow, phase: Ready}
---
name: yellow on one node
want: {status: Healthy, reason: SingleNodeYellow}
object:
  apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  metadata: {name: a, namespace: data}
  spec: {nodeSets: [{count: 1}]}
  status: {availableNodes: 1, health: yellow, phase: Ready}
---
name: red
want: {status: Degraded, reason: HealthRed}
object:
  apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  metadata: {name: a, namespace: data}
  spec: {nodeSets: [{count: 2}]}
  status: {availableNodes: 2, health: red, phase: Ready}
---
name: a node short
want: {status: Progressing, reason: NodesNotAvailable}
object:
  apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  metadata: {name: a, namespace: data}
  spec: {nodeSets: [{count: 4}]}
  status: {availableNodes: 2, health: green, phase: Ready}
---
name: forming
want: {status: Progressing}
object:
  apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  metadata: {name: a, namespace: data}
  spec: {nodeSets: [{count: 2}]}
  status: {availableNodes: 0, health: unknown, phase: ApplyingChanges}
---
name: unreachable
want: {status: Unknown}
object:
  apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  metadata: {name: a, namespace: data}
  spec: {nodeSets: [{count: 2}]}
  status: {availableNodes: 2, health: unknown, phase: Ready}
---
name: a shutdown has stalled
want: {status: Degraded, reason: Stalled}
object:
  apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  metadata: {name: a, namespace: data}
  spec: {nodeSets: [{count: 2}]}
  status: {availableNodes: 2, health: green, phase: Stalled}
---
name: invalid
want: {status: Degraded, terminal: false}
object:
  apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  metadata: {name: a, namespace: data}
  status: {phase: Invalid}
---
name: unmanaged, so its colour is old
want: {status: Suspended}
object:
  apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  metadata: {name: a, namespace: data, annotations: {eck.k8s.elastic.co/managed: 'false'}}
  spec: {nodeSets: [{count: 2}]}
  status: {availableNodes: 2, health: red, phase: Ready}
---
name: paused and red
want: {status: Degraded}
object:
  apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  metadata: {name: a, namespace: data, annotations: {eck.k8s.elastic.co/pause-orchestration: 'true'}}
  spec: {nodeSets: [{count: 2}]}
  status: {availableNodes: 2, health: red, phase: Ready}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  metadata: {name: a, namespace: data}
---
name: Ready and green at the old version
want: {status: Progressing}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  metadata: {name: a, namespace: app}
  status: {phase: Ready, health: green, conditions: [{type: RunningDesiredVersion, status: "False"}]}
---
name: a change that fails on every try
want: {status: Degraded, reason: ReconcileFailing, message: can be resized}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  metadata: {name: a, namespace: shop}
  spec:
    nodeSets:
      - {count: 3}
  status:
    phase: ApplyingChanges
    health: green
    availableNodes: 3
    conditions:
      - {type: ReconciliationComplete, status: 'False', message: 'persistentvolumeclaims "data-a-0" is forbidden:
          only dynamically provisioned pvc can be resized'}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.reconciliationerror1130w, namespace: shop}
    involvedObject: {apiVersion: elasticsearch.k8s.elastic.co/v1, kind: Elasticsearch, name: a, namespace: shop}
    type: Warning
    reason: ReconciliationError
    message: 'Failed to apply spec change: persistentvolumeclaims "data-a-0" is forbidden: only dynamically provisioned
      pvc can be resized'
    count: 12
    firstTimestamp: '2026-03-01T11:30:00Z'
    lastTimestamp: '2026-03-01T11:55:00Z'
---
name: the error is over, and the change goes on
want: {status: Progressing, reason: ApplyingChanges, message: Nodes upgrade in progress}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  metadata: {name: a, namespace: shop}
  spec:
    nodeSets:
      - {count: 3}
  status:
    phase: ApplyingChanges
    health: green
    availableNodes: 3
    conditions:
      - {type: ReconciliationComplete, status: 'False', message: Nodes upgrade in progress}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.reconciliationerror1130w, namespace: shop}
    involvedObject: {apiVersion: elasticsearch.k8s.elastic.co/v1, kind: Elasticsearch, name: a, namespace: shop}
    type: Warning
    reason: ReconciliationError
    message: 'Failed to apply spec change: persistentvolumeclaims "data-a-0" is forbidden: only dynamically provisioned
      pvc can be resized'
    count: 12
    firstTimestamp: '2026-03-01T11:30:00Z'
    lastTimestamp: '2026-03-01T11:55:00Z'
---
name: the Event says what is invalid
want: {status: Degraded, reason: Invalid, message: Downgrades are not supported}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  metadata: {name: a, namespace: shop}
  spec:
    nodeSets:
      - {count: 3}
  status: {phase: Invalid, health: green, availableNodes: 3}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.validation1159w, namespace: shop}
    involvedObject: {apiVersion: elasticsearch.k8s.elastic.co/v1, kind: Elasticsearch, name: a, namespace: shop}
    type: Warning
    reason: Validation
    message: 'spec.version: Invalid value: "8.1.0": Downgrades are not supported'
    count: 1
    firstTimestamp: '2026-03-01T11:59:00Z'
    lastTimestamp: '2026-03-01T11:59:00Z'
