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
