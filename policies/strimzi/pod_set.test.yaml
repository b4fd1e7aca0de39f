name: all ready
want: {status: Healthy}
object:
  apiVersion: core.strimzi.io/v1beta2
  kind: StrimziPodSet
  metadata: {name: a, namespace: data}
  status: {pods: 3, readyPods: 3, currentPods: 3}
---
name: one not ready
want: {status: Progressing, reason: PodsNotReady}
object:
  apiVersion: core.strimzi.io/v1beta2
  kind: StrimziPodSet
  metadata: {name: a, namespace: data}
  status: {pods: 3, readyPods: 2, currentPods: 3}
---
name: rolling
want: {status: Progressing, reason: Updating}
object:
  apiVersion: core.strimzi.io/v1beta2
  kind: StrimziPodSet
  metadata: {name: a, namespace: data}
  status: {pods: 3, readyPods: 3, currentPods: 1}
---
name: an error, with its status in lower case
want: {status: Degraded}
object:
  apiVersion: core.strimzi.io/v1beta2
  kind: StrimziPodSet
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Error, status: 'true', reason: RuntimeException}]}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: core.strimzi.io/v1beta2
  kind: StrimziPodSet
  metadata: {name: a, namespace: data}
