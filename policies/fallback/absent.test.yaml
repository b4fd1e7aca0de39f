name: a Secret that the spec names is not found
want:
  status: Degraded
  missing: [Secret/db]
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: shop, generation: 2}
  spec:
    auth:
      passwordSecretRef: {name: db, key: password}
  status:
    conditions:
      - {type: Ready, status: 'False', reason: ReconcileError, message: 'cannot read credentials: secrets "db" not
          found', observedGeneration: 2}
---
name: a ConfigMap that the spec names by a string is not found
want:
  status: Degraded
  missing: [ConfigMap/rules]
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: shop, generation: 2}
  spec: {configMapName: rules}
  status:
    conditions:
      - {type: Ready, status: 'False', reason: ReconcileError, message: ConfigMap "rules" not found, observedGeneration: 2}
---
name: an object that the spec names with its kind is not found
want:
  status: Degraded
  missing: [Store/main]
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: shop, generation: 2}
  spec:
    stores:
      - {kind: Store, name: main}
  status:
    conditions:
      - {type: Ready, status: 'False', reason: ReconcileError, message: Store.example.com "main" not found, observedGeneration: 2}
---
name: what is not found is not in the spec
want:
  status: Degraded
  missing: []
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: shop, generation: 2}
  spec: {secretName: other}
  status:
    conditions:
      - {type: Ready, status: 'False', reason: ReconcileError, message: 'cannot read credentials: secrets "db" not
          found', observedGeneration: 2}
---
name: the spec has the name, but for something else
want:
  status: Degraded
  missing: []
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: shop, generation: 2}
  spec:
    database: {name: db}
  status:
    conditions:
      - {type: Ready, status: 'False', reason: ReconcileError, message: 'cannot read credentials: secrets "db" not
          found', observedGeneration: 2}
---
name: a cluster-scoped object does not say where its Secret is
want:
  status: Degraded
  missing: []
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, generation: 2}
  spec:
    auth:
      passwordSecretRef: {name: db, key: password}
  status:
    conditions:
      - {type: Ready, status: 'False', reason: ReconcileError, message: 'cannot read credentials: secrets "db" not
          found', observedGeneration: 2}
---
name: the spec was edited after the Secret was not found
want:
  status: Progressing
  missing: []
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: shop, generation: 2}
  spec:
    auth:
      passwordSecretRef: {name: db, key: password}
  status:
    conditions:
      - {type: Ready, status: 'False', reason: ReconcileError, message: 'cannot read credentials: secrets "db" not
          found', observedGeneration: 1}
---
name: an optional Secret is not found
want:
  status: Healthy
  missing: []
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: shop, generation: 2}
  spec:
    auth:
      passwordSecretRef: {name: db, key: password}
  status:
    conditions:
      - {type: Ready, status: 'True', reason: Ready, message: 'using defaults: secrets "db" not found', observedGeneration: 2}
