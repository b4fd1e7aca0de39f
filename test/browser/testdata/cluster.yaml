apiVersion: apps/v1
kind: Deployment
metadata: {name: api, namespace: web, uid: d1, generation: 1}
spec: {replicas: 1}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  unavailableReplicas: 1
  conditions:
    - {type: Available, status: "False", reason: MinimumReplicasUnavailable, lastTransitionTime: "2026-03-01T10:20:00Z"}
    - {type: Progressing, status: "False", reason: ProgressDeadlineExceeded, lastTransitionTime: "2026-03-01T10:30:00Z"}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: api-6d5f
  namespace: web
  uid: r1
  generation: 1
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: api, uid: d1, controller: true}]
spec: {replicas: 1}
status: {observedGeneration: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: api-6d5f-x2k4p
  namespace: web
  uid: p1
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: api-6d5f, uid: r1, controller: true}]
spec:
  containers:
    - name: api
      image: api:1.2-typo
      env: [{name: TOKEN, value: CANARY-ENVIRONMENT}]
status:
  phase: Pending
  conditions:
    - {type: PodScheduled, status: "True", lastTransitionTime: "2026-03-01T10:20:00Z"}
    - {type: Ready, status: "False", reason: ContainersNotReady, lastTransitionTime: "2026-03-01T10:20:00Z"}
  containerStatuses:
    - name: api
      image: api:1.2-typo
      ready: false
      state:
        waiting: {reason: ImagePullBackOff, message: Back-off pulling image "api:1.2-typo"}
---
apiVersion: v1
kind: Event
metadata: {name: api.1, namespace: web}
involvedObject: {apiVersion: v1, kind: Pod, namespace: web, name: api-6d5f-x2k4p, uid: p1}
type: Warning
reason: Failed
message: 'Failed to pull image "api:1.2-typo": not found'
count: 7
firstTimestamp: "2026-03-01T10:20:05Z"
lastTimestamp: "2026-03-01T10:35:00Z"
---
apiVersion: v1
kind: Secret
metadata: {name: token, namespace: web}
stringData: {token: CANARY-SECRET}
---
apiVersion: example.com/v1
kind: Widget
metadata: {name: sound, namespace: lab}
status:
  conditions:
    - {type: Ready, status: "True", lastTransitionTime: "2026-03-01T09:00:00Z"}
---
apiVersion: example.com/v1
kind: Widget
metadata: {name: <img src=x onerror=window.hacked=1>, namespace: lab}
status:
  conditions:
    - type: Ready
      status: "False"
      reason: Failed
      message: </script></pre><script>window.hacked=2</script><a href="other.html">click</a><!--<script>
      lastTransitionTime: "2026-03-01T10:00:00Z"
