# Never edit this folder: it stands for files that users have stored.
apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2026-12-25T11:37:51Z"
    generation: 1
    labels:
      app: frontend
    name: frontend
    namespace: shop
  spec:
    replicas: 3
    template:
      spec:
        containers:
        - image: registry.example.com/shop/frontend:5.2.0
          name: frontend
  status:
    availableReplicas: 3
    conditions:
    - lastTransitionTime: "2026-12-25T11:37:55Z"
      lastUpdateTime: "2026-12-25T11:37:55Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T11:37:51Z"
      lastUpdateTime: "2026-12-25T11:37:55Z"
      message: ReplicaSet "frontend-6484f49bf8" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
    updatedReplicas: 3
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2026-12-25T11:37:52Z"
    generation: 2
    labels:
      app: payments
    name: payments
    namespace: shop
  spec:
    replicas: 3
    template:
      spec:
        containers:
        - image: registry.example.com/shop/payments:2.4.1-hotfx
          name: payments
  status:
    availableReplicas: 3
    conditions:
    - lastTransitionTime: "2026-12-25T11:37:55Z"
      lastUpdateTime: "2026-12-25T11:37:55Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T11:40:08Z"
      lastUpdateTime: "2026-12-25T11:40:08Z"
      message: ReplicaSet "payments-5c6d7f87f5" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: "False"
      type: Progressing
    observedGeneration: 2
    readyReplicas: 3
    replicas: 4
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: "2026-12-25T11:39:06Z"
    generation: 1
    labels:
      app: payments
      pod-template-hash: 5c6d7f87f5
    name: payments-5c6d7f87f5
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: Deployment
      name: payments
  spec:
    replicas: 1
  status:
    fullyLabeledReplicas: 1
    observedGeneration: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T11:39:07Z"
    generateName: payments-5c6d7f87f5-
    generation: 1
    labels:
      app: payments
      pod-template-hash: 5c6d7f87f5
    name: payments-5c6d7f87f5-9rmj6
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: payments-5c6d7f87f5
  spec:
    containers:
    - image: registry.example.com/shop/payments:2.4.1-hotfx
      name: payments
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T11:39:07Z"
      reason: ContainersNotReady
      status: "False"
      type: Ready
    containerStatuses:
    - name: payments
      ready: false
      restartCount: 0
      state:
        waiting:
          message: 'Back-off pulling image "registry.example.com/shop/payments:2.4.1-hotfx":
            ErrImagePull: rpc error: code = NotFound desc = failed to pull and unpack
            image "registry.example.com/shop/payments:2.4.1-hotfx": failed to resolve
            reference "registry.example.com/shop/payments:2.4.1-hotfx": registry.example.com/shop/payments:2.4.1-hotfx:
            not found'
          reason: ImagePullBackOff
    phase: Pending
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: "2026-12-25T11:37:52Z"
    generation: 2
    labels:
      app: search
    name: search
    namespace: shop
  spec:
    replicas: 4
    template:
      spec:
        containers:
        - image: registry.example.com/shop/search:3.1.0
          name: search
  status:
    availableReplicas: 4
    conditions:
    - lastTransitionTime: "2026-12-25T11:37:55Z"
      lastUpdateTime: "2026-12-25T11:37:55Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T11:37:52Z"
      lastUpdateTime: "2026-12-25T11:42:26Z"
      message: ReplicaSet "search-6d5dc84d97" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 2
    readyReplicas: 4
    replicas: 5
    unavailableReplicas: 1
    updatedReplicas: 2
- apiVersion: elasticache.services.k8s.aws/v1alpha1
  kind: ReplicationGroup
  metadata:
    creationTimestamp: "2026-12-25T11:37:54Z"
    generation: 2
    name: sessions
    namespace: shop-data
  spec:
    cacheNodeType: cache.t4g.mikro
    description: sessions
    engine: redis
    replicationGroupID: shop-sessions
  status:
    ackResourceMetadata:
      arn: arn:aws:elasticache:eu-west-1:111122223333:replicationgroup:shop-sessions
      ownerAccountID: "111122223333"
      region: eu-west-1
    conditions:
    - lastTransitionTime: "2026-12-25T11:38:59Z"
      status: "True"
      type: ACK.ResourceSynced
    - message: "InvalidParameterValue: Invalid Cache Node Type: cache.t4g.mikro\n\tstatus
        code: 400, request id: 00000000-0000-4000-8000-000000000000"
      status: "True"
      type: ACK.Terminal
    status: available
- apiVersion: v1
  count: 5
  firstTimestamp: "2026-12-25T11:39:08Z"
  involvedObject:
    kind: Pod
    name: payments-5c6d7f87f5-9rmj6
    namespace: shop
  kind: Event
  lastTimestamp: "2026-12-25T11:42:20Z"
  message: 'Failed to pull image "registry.example.com/shop/payments:2.4.1-hotfx":
    rpc error: code = NotFound desc = failed to pull and unpack image "registry.example.com/shop/payments:2.4.1-hotfx":
    failed to resolve reference "registry.example.com/shop/payments:2.4.1-hotfx":
    registry.example.com/shop/payments:2.4.1-hotfx: not found'
  metadata:
    name: payments-5c6d7f87f5-9rmj6.18f47c3c2053fc57
    namespace: shop
  reason: Failed
  type: Warning
kind: List
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop, uid: d1, generation: 1, labels: {team: a}}
spec:
  replicas: 2
  template: {spec: {containers: [{name: app, image: registry.example.com/shop/web:1}]}}
status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: web-5c6d
  namespace: shop
  uid: r1
  labels: {pod-template-hash: 5c6d}
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: d1, controller: true}]
spec: {replicas: 2}
status: {replicas: 2, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: web-5c6d-aaaaa
  generateName: web-5c6d-
  namespace: shop
  labels: {app: web, pod-template-hash: 5c6d}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-5c6d, uid: r1, controller: true}]
spec: {nodeName: node-1, containers: [{name: app, image: registry.example.com/shop/web:1}]}
status:
  phase: Running
  conditions: [{type: Ready, status: "True", lastTransitionTime: "2026-12-25T11:40:00Z"}]
  containerStatuses: [{name: app, ready: true, state: {running: {}}}]
---
apiVersion: v1
kind: Pod
metadata:
  name: web-5c6d-bbbbb
  generateName: web-5c6d-
  namespace: shop
  labels: {app: web, pod-template-hash: 5c6d}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-5c6d, uid: r1, controller: true}]
spec: {nodeName: node-2, containers: [{name: app, image: registry.example.com/shop/web:1, env: [{name: DB, value: hunter2}]}]}
status:
  phase: Running
  conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-12-25T11:40:00Z"}]
  containerStatuses: [{name: app, ready: false, state: {waiting: {reason: CrashLoopBackOff}}}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: report-29468160, namespace: shop, ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: report, controller: true}]}
status: {conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded}]}
---
apiVersion: example.com/v1
kind: Widget
metadata: {name: a, namespace: shop, generation: 3}
status: {conditions: [{type: Ready, status: "False", reason: Failed}]}
