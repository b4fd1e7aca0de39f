# Differences that are only notes, each beside one that counts.
name: a controller owns the field
want: {status: Healthy, note: "set by right-sizer"}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    template:
      spec:
        containers:
          - {name: app, image: "web:1", resources: {limits: {cpu: 2}}}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1, annotations: {condcheck.io/changed-by: '{"spec.template.spec.containers[app].resources.limits.cpu": "right-sizer"}'}}
  spec:
    replicas: 1
    template:
      spec:
        containers:
          - {name: app, image: "web:1", resources: {limits: {cpu: "1"}}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
name: a controller owns another field
want: {status: Progressing, reason: NotApplied, message: "resources.limits.cpu"}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    template:
      spec:
        containers:
          - {name: app, image: "web:1", resources: {limits: {cpu: 2}}}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1, annotations: {condcheck.io/changed-by: '{"spec.paused": "right-sizer"}'}}
  spec:
    replicas: 1
    template:
      spec:
        containers:
          - {name: app, image: "web:1", resources: {limits: {cpu: "1"}}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
name: Autopilot has adjusted the resources
want: {status: Healthy, note: "admission"}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    template:
      spec:
        containers:
          - {name: app, image: "web:1", resources: {limits: {cpu: 2}}}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1, annotations: {autopilot.gke.io/resource-adjustment: x}}
  spec:
    replicas: 1
    template:
      spec:
        containers:
          - {name: app, image: "web:1", resources: {limits: {cpu: "1"}}}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
name: Autopilot does not adjust arguments
want: {status: Progressing, reason: NotApplied, message: "args"}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    template:
      spec:
        containers:
          - {name: app, image: "web:1", args: [b]}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1, annotations: {autopilot.gke.io/resource-adjustment: x}}
  spec:
    replicas: 1
    template:
      spec:
        containers:
          - {name: app, image: "web:1", args: [a]}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
name: admission may set the pull policy
want: {status: Healthy, note: "admission"}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    template:
      spec:
        containers:
          - {name: app, image: "web:1", imagePullPolicy: IfNotPresent}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 1
    template:
      spec:
        containers:
          - {name: app, image: "web:1", imagePullPolicy: Always}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
name: admission may do so whoever owns the field
want: {status: Healthy, note: "admission"}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    template:
      spec:
        containers:
          - {name: app, image: "web:1", imagePullPolicy: IfNotPresent}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1, annotations: {condcheck.io/changed-by: '{}'}}
  spec:
    replicas: 1
    template:
      spec:
        containers:
          - {name: app, image: "web:1", imagePullPolicy: Always}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
name: admission has sized a pod
want: {status: Healthy, note: "admission"}
manifest:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec: {containers: [{name: app, image: "web:1", resources: {requests: {cpu: 1}}}]}
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec: {containers: [{name: app, image: "web:1", resources: {requests: {cpu: 250m}}}]}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
name: a pod has another image
want: {status: Progressing, reason: NotApplied, message: "has image web:1"}
manifest:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec: {containers: [{name: app, image: "web:2"}]}
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop}
  spec: {containers: [{name: app, image: "web:1"}]}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
name: a list has more members
want: {status: Healthy, note: "spec.zones"}
manifest:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: web, namespace: shop}
  spec: {zones: [a]}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: web, namespace: shop}
  spec: {zones: [a, b]}
  status: {conditions: [{type: Ready, status: "True"}]}
---
name: the manifest has a placeholder
want: {status: Healthy, note: "placeholder"}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    template:
      spec:
        containers:
          - {name: app, image: "web:1", env: [{name: A, value: "${REGION}"}]}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 1
    template:
      spec:
        containers:
          - {name: app, image: "web:1", env: [{name: A, value: north}]}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
name: the placeholder is the script's own
want: {status: Progressing, reason: NotApplied, message: "args"}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    template:
      spec:
        containers:
          - {name: app, image: "web:1", args: ["run ${A} --new"]}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 1
    template:
      spec:
        containers:
          - {name: app, image: "web:1", args: ["run ${A}"]}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
name: a collector has redacted the value
want: {status: Healthy, note: "redacted"}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec:
    template:
      spec:
        containers:
          - {name: app, image: "web:1", env: [{name: A, value: a}]}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 1
    template:
      spec:
        containers:
          - {name: app, image: "web:1", env: [{name: A, value: "***HIDDEN***"}]}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
name: a ConfigMap was saved without its values
want: {status: Unchecked, note: "was not saved"}
manifest:
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: web, namespace: shop}
  data: {mode: b}
object:
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: web, namespace: shop}
  data: {mode: ""}
---
name: a Secret was saved without its values
want: {status: Unchecked, note: "was not saved"}
manifest:
  apiVersion: v1
  kind: Secret
  metadata: {name: web, namespace: shop}
  stringData: {password: b}
object:
  apiVersion: v1
  kind: Secret
  metadata: {name: web, namespace: shop}
  type: Opaque
---
name: a controller has filled in an empty value
want: {status: Unchecked, note: "data.ca"}
manifest:
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: web, namespace: shop}
  data: {mode: a, ca: ""}
object:
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: web, namespace: shop}
  data: {mode: a, ca: pem}
---
name: the chart may have made up another password
want: {status: Unchecked, note: "a chart can render"}
manifest:
  apiVersion: v1
  kind: Secret
  metadata: {name: web, namespace: shop}
  stringData: {password: b}
object:
  apiVersion: v1
  kind: Secret
  metadata: {name: web, namespace: shop, annotations: {meta.helm.sh/release-name: shop, meta.helm.sh/release-namespace: shop}}
  data: {password: YQ==}
---
name: the manifest is the release's own
want: {status: Progressing, reason: NotApplied, message: "data.password"}
manifest:
  apiVersion: v1
  kind: Secret
  metadata: {name: web, namespace: shop}
  stringData: {password: b}
object:
  apiVersion: v1
  kind: Secret
  metadata: {name: web, namespace: shop, annotations: {meta.helm.sh/release-name: shop, meta.helm.sh/release-namespace: shop}}
  data: {password: YQ==}
context:
  - {apiVersion: helm.sh/v3, kind: Release, metadata: {name: shop, namespace: shop}}
---
name: a chart's ConfigMap is not made up
want: {status: Progressing, reason: NotApplied, message: "data.mode"}
manifest:
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: web, namespace: shop}
  data: {mode: b}
object:
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: web, namespace: shop, annotations: {meta.helm.sh/release-name: shop, meta.helm.sh/release-namespace: shop}}
  data: {mode: a}
---
name: a label of the object itself differs
want: {status: Healthy, note: "metadata.labels.version"}
manifest:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, labels: {version: b}}
  spec:
    template:
      spec:
        containers:
          - {name: app, image: "web:1"}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1, labels: {version: a}}
  spec:
    replicas: 1
    template:
      spec:
        containers:
          - {name: app, image: "web:1"}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
name: an account has its earlier role
want: {status: Progressing, reason: NotApplied, message: "metadata.annotations.example.com/role is not as in the manifest"}
manifest:
  apiVersion: v1
  kind: ServiceAccount
  metadata: {name: web, namespace: shop, annotations: {example.com/role: b}}
object:
  apiVersion: v1
  kind: ServiceAccount
  metadata: {name: web, namespace: shop, annotations: {example.com/role: a}}
---
name: a claim has grown
want: {status: Healthy, note: "storage"}
manifest:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: web, namespace: shop}
  spec: {resources: {requests: {storage: 1Gi}}}
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: web, namespace: shop}
  spec: {resources: {requests: {storage: 2Gi}}}
  status: {phase: Bound}
---
name: a claim was to grow
want: {status: Progressing, reason: NotApplied, message: "is 1Gi, and the manifest has 2Gi"}
manifest:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: web, namespace: shop}
  spec: {resources: {requests: {storage: 2Gi}}}
object:
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: web, namespace: shop}
  spec: {resources: {requests: {storage: 1Gi}}}
  status: {phase: Bound}
---
name: a canary release has moved the traffic
want: {status: Healthy, note: "weight"}
manifest:
  apiVersion: example.com/v1
  kind: VirtualService
  metadata: {name: web, namespace: shop}
  spec: {http: [{route: [{weight: 100}]}]}
object:
  apiVersion: example.com/v1
  kind: VirtualService
  metadata: {name: web, namespace: shop}
  spec: {http: [{route: [{weight: 80}]}]}
  status: {conditions: [{type: Ready, status: "True"}]}
context:
  - {apiVersion: flagger.app/v1beta1, kind: Canary, metadata: {name: web, namespace: shop}}
---
name: the traffic was to be moved
want: {status: Progressing, reason: NotApplied, message: "weight is 80, and the manifest has 100"}
manifest:
  apiVersion: example.com/v1
  kind: VirtualService
  metadata: {name: web, namespace: shop}
  spec: {http: [{route: [{weight: 100}]}]}
object:
  apiVersion: example.com/v1
  kind: VirtualService
  metadata: {name: web, namespace: shop}
  spec: {http: [{route: [{weight: 80}]}]}
  status: {conditions: [{type: Ready, status: "True"}]}
