# A field that the live object lacks counts only if the API server would have kept it.
name: the limits are not there
want: {status: Progressing, reason: NotApplied, message: "the manifest's resources.limits of container app is not there"}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    template:
      spec:
        containers:
          - {name: app, image: "web:1", resources: {limits: {cpu: 1}}}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 1
    template:
      spec:
        containers:
          - {name: app, image: "web:1", resources: {}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
name: a misplaced field was dropped
want: {status: Healthy, note: "may not know the field"}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    nodeSelector: {disk: ssd}
    template:
      spec:
        containers:
          - {name: app, image: "web:1", resources: {cpu: 1}, securityContext: {enabled: true}}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 1
    template:
      spec:
        containers:
          - {name: app, image: "web:1", resources: {}, securityContext: {}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
name: the node selector is not there
want: {status: Progressing, reason: NotApplied, message: "spec.template.spec.nodeSelector is not there"}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    template:
      spec:
        nodeSelector: {disk: ssd}
        containers:
          - {name: app, image: "web:1"}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 1
    template:
      spec:
        containers:
          - {name: app, image: "web:1"}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
name: a custom resource's field may have been pruned
want: {status: Healthy, note: "spec.backup: not in the live object"}
manifest:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: web, namespace: shop}
  spec: {size: 1, backup: {days: 7}}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: web, namespace: shop}
  spec: {size: 1}
  status: {conditions: [{type: Ready, status: "True"}]}
---
name: another object of the kind has that field
want: {status: Progressing, reason: NotApplied, message: "the manifest's spec.backup is not there"}
manifest:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: web, namespace: shop}
  spec: {size: 1, backup: {days: 7}}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: web, namespace: shop}
  spec: {size: 1}
  status: {conditions: [{type: Ready, status: "True"}]}
context:
  - {apiVersion: example.com/v1, kind: Widget, metadata: {name: other, namespace: data}, spec: {backup: {days: 1}}}
---
name: a custom resource lacks its init containers
want: {status: Progressing, reason: NotApplied, message: "initContainers is not there"}
manifest:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: web, namespace: shop}
  spec: {template: {spec: {initContainers: [{name: a}]}}}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: web, namespace: shop}
  spec: {template: {spec: {}}}
  status: {conditions: [{type: Ready, status: "True"}]}
---
name: a list lacks an item
want: {status: Progressing, reason: NotApplied, message: "the manifest's spec.users[b] is not there"}
manifest:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: web, namespace: shop}
  spec: {users: [{name: a}, {name: b}]}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: web, namespace: shop}
  spec: {users: [{name: a}]}
  status: {conditions: [{type: Ready, status: "True"}]}
---
name: the manifest is of another version of the API
want: {status: Healthy, note: "may not know the field"}
manifest:
  apiVersion: example.com/v1beta1
  kind: Widget
  metadata: {name: web, namespace: shop}
  spec: {users: [{name: a}, {name: b}]}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: web, namespace: shop}
  spec: {users: [{name: a}]}
  status: {conditions: [{type: Ready, status: "True"}]}
