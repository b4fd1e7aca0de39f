name: available
want: {status: Healthy}
object:
  apiVersion: leaderworkerset.x-k8s.io/v1
  kind: LeaderWorkerSet
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "False"}]}
---
name: updating
want: {status: Progressing}
object:
  apiVersion: leaderworkerset.x-k8s.io/v1
  kind: LeaderWorkerSet
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Available, status: "False"}, {type: UpdateInProgress, status: "True"}]}
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: leaderworkerset.x-k8s.io/v1
  kind: LeaderWorkerSet
  metadata: {name: a, namespace: default}
