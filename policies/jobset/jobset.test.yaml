name: completed
want: {status: Healthy}
object:
  apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Completed, status: "True"}]}
---
name: failed
want: {status: Degraded, terminal: true}
object:
  apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Failed, status: "True", reason: ReachedMaxRestarts}]}
---
name: suspended
want: {status: Suspended}
object:
  apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata: {name: a, namespace: default}
  spec: {suspend: true}
---
name: running
want: {status: Progressing, reason: Running}
object:
  apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata: {name: a, namespace: default}
  status: {restarts: 1}
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata: {name: a, namespace: default}
