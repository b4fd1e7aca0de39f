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
