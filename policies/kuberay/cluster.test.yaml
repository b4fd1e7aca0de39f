name: ready, without conditions
want: {status: Healthy}
object:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: a, namespace: default}
  status: {state: ready, desiredWorkerReplicas: 1, availableWorkerReplicas: 1}
---
name: workers are starting
want: {status: Progressing, message: 0 of 2}
object:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: a, namespace: default}
  status: {desiredWorkerReplicas: 2, conditions: [{type: HeadPodReady, status: "True"}]}
---
name: the head crashes
want: {status: Degraded}
object:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: a, namespace: default}
  status: {state: ready, conditions: [{type: HeadPodReady, status: "False", reason: CrashLoopBackOff}]}
---
name: suspended
want: {status: Suspended}
object:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: a, namespace: default}
  spec: {suspend: true}
  status: {state: suspended}
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: ray.io/v1
  kind: RayCluster
  metadata: {name: a, namespace: default}
