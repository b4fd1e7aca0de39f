# What a manifest sets, and the spellings, defaults and additions that only look like a difference.
name: a variable has its earlier value
want: {status: Progressing, reason: NotApplied, message: "variable LEVEL of container app is not as in the manifest"}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    template:
      spec:
        containers:
          - {name: app, image: "web:1", env: [{name: LEVEL, value: debug}]}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 1
    template:
      spec:
        containers:
          - {name: app, image: "web:1", env: [{name: LEVEL, value: info}]}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
name: two variables have each other's values
want: {status: Progressing, reason: NotApplied, message: "variable A of container app"}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    template:
      spec:
        containers:
          - {name: app, image: "web:1", env: [{name: A, value: "1"}, {name: B, value: "2"}]}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 1
    template:
      spec:
        containers:
          - {name: app, image: "web:1", env: [{name: B, value: "1"}, {name: A, value: "2"}]}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
name: variables are in another order, beside an injected one and a sidecar
want: {status: Healthy, notes: []}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    template:
      spec:
        containers:
          - {name: app, image: "web:1", env: [{name: A, value: "1"}, {name: B, value: ""}]}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 1
    template:
      spec:
        containers:
          - {name: proxy, image: "proxy:1"}
          - {name: app, image: "web:1", env: [{name: AWS_REGION, value: x}, {name: B}, {name: A, value: "1"}]}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
name: a new variable is not there
want: {status: Progressing, reason: NotApplied, message: "the manifest's variable B of container app is not there"}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    template:
      spec:
        containers:
          - {name: app, image: "web:1", env: [{name: A, value: a}, {name: B, value: b}]}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 1
    template:
      spec:
        containers:
          - {name: app, image: "web:1", env: [{name: A, value: a}]}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
name: a variable is set twice, and the last was kept
want: {status: Healthy, notes: []}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    template:
      spec:
        containers:
          - {name: app, image: "web:1", env: [{name: A, value: a}, {name: A, value: b}]}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 1
    template:
      spec:
        containers:
          - {name: app, image: "web:1", env: [{name: A, value: b}]}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
name: a variable was to be emptied
want: {status: Progressing, reason: NotApplied, message: "variable A"}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    template:
      spec:
        containers:
          - {name: app, image: "web:1", env: [{name: A, value: ""}]}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 1
    template:
      spec:
        containers:
          - {name: app, image: "web:1", env: [{name: A, value: a}]}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
name: a variable is no quantity
want: {status: Progressing, reason: NotApplied, message: "variable HEAP"}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    template:
      spec:
        containers:
          - {name: app, image: "web:1", env: [{name: HEAP, value: 1Gi}]}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 1
    template:
      spec:
        containers:
          - {name: app, image: "web:1", env: [{name: HEAP, value: 1024Mi}]}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
name: an argument that the manifest dropped is still there
want: {status: Progressing, reason: NotApplied, message: "args of container app is not as in the manifest"}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    template:
      spec:
        containers:
          - {name: app, image: "web:1", args: [serve]}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 1
    template:
      spec:
        containers:
          - {name: app, image: "web:1", args: [serve, --debug]}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
name: resources are the earlier ones
want: {status: Progressing, reason: NotApplied, message: "resources.limits.memory of container app is 128Mi, and the manifest has 1Gi"}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    template:
      spec:
        containers:
          - {name: app, image: "web:1", resources: {limits: {memory: 1Gi}}}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 1
    template:
      spec:
        containers:
          - {name: app, image: "web:1", resources: {limits: {memory: 128Mi}}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
name: resources are spelled otherwise, rounded and added to
want: {status: Healthy, notes: []}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    template:
      spec:
        containers:
          - {name: app, image: "web:1", resources: {limits: {memory: 1024Mi, cpu: 0.5}, requests: {cpu: "0.0001"}}}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 1
    template:
      spec:
        containers:
          - {name: app, image: "web:1", resources: {limits: {memory: 1Gi, cpu: 500m}, requests: {cpu: 1m, memory: 1Gi}}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
name: empty values were left out or defaulted
want: {status: Healthy, notes: []}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    template:
      spec:
        nodeSelector: {}
        containers:
          - {name: app, image: "web:1", imagePullPolicy: "", tty: false, args: [], resources: {}, readinessProbe: {tcpSocket: {port: 80}, periodSeconds: 0}}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 1
    template:
      spec:
        containers:
          - {name: app, image: "web:1", imagePullPolicy: Always, readinessProbe: {tcpSocket: {port: 80}, periodSeconds: 10}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
name: the checksum of the configuration is the earlier one
want: {status: Progressing, reason: NotApplied, message: "annotations.checksum/config is not as in the manifest"}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    template:
      metadata: {annotations: {checksum/config: b}}
      spec:
        containers:
          - {name: app, image: "web:1"}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 1
    template:
      metadata: {annotations: {checksum/config: a}}
      spec:
        containers:
          - {name: app, image: "web:1"}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
name: the workload was restarted since it was exported
want: {status: Healthy, notes: []}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    template:
      metadata: {creationTimestamp: null, annotations: {kubectl.kubernetes.io/restartedAt: a}}
      spec:
        containers:
          - {name: app, image: "web:1"}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 1
    template:
      metadata: {annotations: {kubectl.kubernetes.io/restartedAt: b}}
      spec:
        containers:
          - {name: app, image: "web:1"}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
name: the image comes first, and the rest is counted
want: {status: Progressing, reason: NotApplied, message: "container app has image web:1, and the manifest has web:2; spec.replicas is 1, and the manifest has 2; args of container app is not as in the manifest; and 1 more"}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    replicas: 2
    template:
      spec:
        containers:
          - {name: app, args: [b], image: "web:2", workingDir: /b}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 1
    template:
      spec:
        containers:
          - {name: app, image: "web:1", args: [a], workingDir: /a}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
name: a custom resource has its earlier spec
want: {status: Progressing, reason: NotApplied, message: "spec.instances is 1, and the manifest has 3"}
manifest:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: web, namespace: shop}
  spec: {instances: 3}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: web, namespace: shop}
  spec: {instances: 1}
  status: {conditions: [{type: Ready, status: "True"}]}
---
name: a custom resource's text is not shown
want: {status: Progressing, reason: NotApplied, message: "spec.login is not as in the manifest"}
manifest:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: web, namespace: shop}
  spec: {login: new}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: web, namespace: shop}
  spec: {login: old}
  status: {conditions: [{type: Ready, status: "True"}]}
---
name: a custom resource was written back by its controller
want: {status: Healthy, notes: []}
manifest:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: web, namespace: shop}
  spec: {interval: 1h, size: 1000Mi, version: "1.30", port: 80, zones: [a, b], paused: false}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: web, namespace: shop}
  spec: {interval: 1h0m0s, size: "1048576000", version: 1.30.5, port: "80", zones: [b, a], added: x}
  status: {conditions: [{type: Ready, status: "True"}]}
---
name: a duration differs
want: {status: Progressing, reason: NotApplied, message: "spec.interval is 1h0m0s, and the manifest has 30m"}
manifest:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: web, namespace: shop}
  spec: {interval: 30m}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: web, namespace: shop}
  spec: {interval: 1h0m0s}
  status: {conditions: [{type: Ready, status: "True"}]}
---
name: two versions are not one amount
want: {status: Progressing, reason: NotApplied, message: "spec.release is 1.1, and the manifest has 1.10"}
manifest:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: web, namespace: shop}
  spec: {release: "1.10"}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: web, namespace: shop}
  spec: {release: "1.1"}
  status: {conditions: [{type: Ready, status: "True"}]}
---
name: a flag was to be switched off
want: {status: Progressing, reason: NotApplied, message: "spec.public is true, and the manifest has false"}
manifest:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: web, namespace: shop}
  spec: {public: false}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: web, namespace: shop}
  spec: {public: true}
  status: {conditions: [{type: Ready, status: "True"}]}
---
name: a list lacks a member
want: {status: Progressing, reason: NotApplied, message: "spec.zones is not as in the manifest"}
manifest:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: web, namespace: shop}
  spec: {zones: [a, b]}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: web, namespace: shop}
  spec: {zones: [a]}
  status: {conditions: [{type: Ready, status: "True"}]}
---
name: items without names have each other's values
want: {status: Progressing, reason: NotApplied, message: "spec.routes[0]"}
manifest:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: web, namespace: shop}
  spec: {routes: [{path: /a, port: 1}, {path: /b, port: 2}]}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: web, namespace: shop}
  spec: {routes: [{path: /a, port: 2}, {path: /b, port: 1}]}
  status: {conditions: [{type: Ready, status: "True"}]}
---
name: items without names are in another order
want: {status: Healthy, notes: []}
manifest:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: web, namespace: shop}
  spec: {routes: [{path: /a, port: 1}, {path: /b, port: 2}]}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: web, namespace: shop}
  spec: {routes: [{path: /c}, {path: /b, port: 2, weight: 1}, {path: /a, port: 1}]}
  status: {conditions: [{type: Ready, status: "True"}]}
---
name: a ConfigMap has its earlier value
want: {status: Progressing, reason: NotApplied, message: "data.mode is not as in the manifest"}
manifest:
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: web, namespace: shop}
  data: {mode: b}
object:
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: web, namespace: shop}
  data: {mode: a}
---
name: a ConfigMap lacks a key
want: {status: Progressing, reason: NotApplied, message: "the manifest's data.logo is not there"}
manifest:
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: web, namespace: shop}
  data: {mode: a}
  binaryData: {logo: YQ==}
object:
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: web, namespace: shop}
  data: {mode: a}
---
name: a ConfigMap has more keys
want: {status: Unchecked, notes: []}
manifest:
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: web, namespace: shop}
  data: {mode: a}
object:
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: web, namespace: shop}
  data: {mode: a, injected: b}
---
name: a Secret has its earlier value
want: {status: Progressing, reason: NotApplied, message: "data.password is not as in the manifest"}
manifest:
  apiVersion: v1
  kind: Secret
  metadata: {name: web, namespace: shop}
  stringData: {password: b}
object:
  apiVersion: v1
  kind: Secret
  metadata: {name: web, namespace: shop}
  data: {password: YQ==}
---
name: a Secret's stringData was written over its data
want: {status: Unchecked, notes: []}
manifest:
  apiVersion: v1
  kind: Secret
  metadata: {name: web, namespace: shop}
  data: {password: Yg==}
  stringData: {password: a}
object:
  apiVersion: v1
  kind: Secret
  metadata: {name: web, namespace: shop}
  type: Opaque
  data: {password: YQ==}
---
name: a role has its earlier rules
want: {status: Progressing, reason: NotApplied, message: "rules[0].verbs"}
manifest:
  apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: web}
  rules: [{resources: [pods], verbs: [get, list]}]
object:
  apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: web}
  rules: [{resources: [pods], verbs: [get]}]
---
name: a role's rules are aggregated
want: {status: Unchecked, notes: []}
manifest:
  apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: web}
  aggregationRule: {}
  rules: [{resources: [pods], verbs: [get, list]}]
object:
  apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: web}
  aggregationRule: {clusterRoleSelectors: [{}]}
  rules: [{resources: [jobs], verbs: [get]}]
---
name: a rollout is paused before the new template
want: {status: Progressing, reason: NotApplied, message: "paused with the new template pending: 0 of 1"}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    template:
      spec:
        containers:
          - {name: app, image: "web:1"}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 1
    paused: true
    template:
      spec:
        containers:
          - {name: app, image: "web:1"}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 0, readyReplicas: 1, availableReplicas: 1}
---
name: a rollout is paused after it
want: {status: Suspended}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    template:
      spec:
        containers:
          - {name: app, image: "web:1"}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 1
    paused: true
    template:
      spec:
        containers:
          - {name: app, image: "web:1"}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
