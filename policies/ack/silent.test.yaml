name: nothing exported, and its source is not in the dump
want: {status: Progressing, reason: NotExported, missing: []}
object:
  apiVersion: services.k8s.aws/v1alpha1
  kind: FieldExport
  metadata: {name: a, namespace: default}
  spec: {from: {resource: {group: elasticache.services.k8s.aws, kind: ReplicationGroup, name: src}}}
---
name: a bad path
want: {status: Degraded, terminal: true}
object:
  apiVersion: services.k8s.aws/v1alpha1
  kind: FieldExport
  metadata: {name: a, namespace: default}
  spec: {from: {resource: {group: elasticache.services.k8s.aws, kind: ReplicationGroup, name: src}}}
  status: {conditions: [{type: ACK.Terminal, status: "True", message: unable to parse path}]}
---
name: a retried export
want: {status: Progressing}
object:
  apiVersion: services.k8s.aws/v1alpha1
  kind: FieldExport
  metadata: {name: a, namespace: default}
  spec: {from: {resource: {group: elasticache.services.k8s.aws, kind: ReplicationGroup, name: src}}}
  status: {conditions: [{type: ACK.Recoverable, status: "True", message: configmap not found}]}
---
name: the source is not synced
want: {status: Progressing, reason: SourceNotSynced}
object:
  apiVersion: services.k8s.aws/v1alpha1
  kind: FieldExport
  metadata: {name: a, namespace: default}
  spec: {from: {resource: {group: elasticache.services.k8s.aws, kind: ReplicationGroup, name: src}}}
context:
  - apiVersion: elasticache.services.k8s.aws/v1alpha1
    kind: ReplicationGroup
    metadata: {name: src, namespace: default}
    status: {conditions: [{type: ACK.ResourceSynced, status: "False"}]}
---
name: the source is terminal
want: {status: Degraded, rootCauses: [ReplicationGroup/src]}
object:
  apiVersion: services.k8s.aws/v1alpha1
  kind: FieldExport
  metadata: {name: a, namespace: default}
  spec: {from: {resource: {group: elasticache.services.k8s.aws, kind: ReplicationGroup, name: src}}}
context:
  - apiVersion: elasticache.services.k8s.aws/v1alpha1
    kind: ReplicationGroup
    metadata: {name: src, namespace: default}
    status: {conditions: [{type: ACK.Terminal, status: "True", message: "InvalidParameterValue: bad CIDR"}]}
---
name: the source is known to be absent
want: {status: Degraded, missing: [ReplicationGroup/src]}
collected: [ReplicationGroup.elasticache.services.k8s.aws]
object:
  apiVersion: services.k8s.aws/v1alpha1
  kind: FieldExport
  metadata: {name: a, namespace: default}
  spec: {from: {resource: {group: elasticache.services.k8s.aws, kind: ReplicationGroup, name: src}}}
---
name: "FieldExport gets conditions only on failure, and its source is synced"
want: {status: Healthy}
object:
  apiVersion: services.k8s.aws/v1alpha1
  kind: FieldExport
  metadata: {name: carts-arn, namespace: shop, generation: 1}
  spec:
    from:
      path: ".status.ackResourceMetadata.arn"
      resource: {group: elasticache.services.k8s.aws, kind: ReplicationGroup, name: carts}
  status: {conditions: []}
context:
  - apiVersion: elasticache.services.k8s.aws/v1alpha1
    kind: ReplicationGroup
    metadata: {name: carts, namespace: shop, generation: 1}
    status:
      conditions: [{type: ACK.ResourceSynced, status: "True"}, {type: Ready, status: "True"}]
      status: available
---
name: this kind never has conditions
want: {status: Healthy}
object: {apiVersion: services.k8s.aws/v1alpha1, kind: IAMRoleSelector, metadata: {name: shop-role, generation: 1}}
