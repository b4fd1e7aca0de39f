name: no status
want: {status: Progressing}
object: {apiVersion: pubsub.cnrm.cloud.google.com/v1beta1, kind: PubSubTopic, metadata: {name: a, namespace: default}}
---
name: up to date
want: {status: Healthy}
object:
  apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubTopic
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "True", reason: UpToDate}]}
---
name: refused
want: {status: Degraded, reason: UpdateFailed}
object:
  apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubTopic
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "False", reason: UpdateFailed, message: permission denied}]}
---
name: updating
want: {status: Progressing}
object:
  apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubTopic
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "False", reason: Updating}]}
---
name: an earlier spec was refused
want: {status: Progressing}
object:
  apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubTopic
  metadata: {name: a, namespace: default, generation: 2}
  status:
    observedGeneration: 1
    conditions: [{type: Ready, status: "False", reason: UpdateFailed, message: permission denied}]
---
name: a failed delete
want: {status: Degraded, reason: DeleteFailed}
object:
  apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubTopic
  metadata: {name: a, namespace: default, deletionTimestamp: "2026-03-10T09:00:00Z"}
  status: {conditions: [{type: Ready, status: "False", reason: DeleteFailed}]}
---
name: it fails with its dependency
want: {status: Degraded, rootCauses: [PubSubTopic/t]}
object:
  apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
  kind: PubSubSubscription
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - type: Ready
        status: "False"
        reason: DependencyNotReady
        message: reference PubSubTopic default/t is not ready
context:
  - apiVersion: pubsub.cnrm.cloud.google.com/v1beta1
    kind: PubSubTopic
    metadata: {name: t, namespace: default}
    status: {conditions: [{type: Ready, status: "False", reason: UpdateFailed, message: permission denied}]}
---
name: up to date, and failed in Google Cloud
want: {status: Degraded, message: status.observedState.state is FAILED}
object:
  apiVersion: alloydb.cnrm.cloud.google.com/v1beta1
  kind: AlloyDBInstance
  metadata: {name: a, namespace: default}
  status:
    observedState: {state: FAILED}
    conditions:
      - {type: Ready, status: "True", reason: UpToDate}
---
name: up to date, and working
want: {status: Healthy}
object:
  apiVersion: redis.cnrm.cloud.google.com/v1beta1
  kind: RedisInstance
  metadata: {name: a, namespace: default}
  status:
    state: READY
    conditions:
      - {type: Ready, status: "True", reason: UpToDate}
---
name: the controller did not find a reference
want: {status: Degraded, missing: [ComputeNetwork/main]}
object:
  apiVersion: container.cnrm.cloud.google.com/v1beta1
  kind: ContainerCluster
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: Ready, status: "False", reason: DependencyNotFound, message: reference ComputeNetwork default/main is not found}
---
name: the reference has been created since
want: {status: Progressing, missing: []}
object:
  apiVersion: container.cnrm.cloud.google.com/v1beta1
  kind: ContainerCluster
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: Ready, status: "False", reason: DependencyNotFound, message: reference ComputeNetwork default/main is not found}
context:
  - {apiVersion: compute.cnrm.cloud.google.com/v1beta1, kind: ComputeNetwork, metadata: {name: main, namespace: default}}
