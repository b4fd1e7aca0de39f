name: ready, in the old API
want: {status: Healthy}
object:
  apiVersion: longhorn.io/v1beta1
  kind: Node
  metadata: {name: a, namespace: default}
  status: {conditions: {Ready: {type: Ready, status: "True"}}}
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: longhorn.io/v1beta2
  kind: Node
  metadata: {name: a, namespace: default}
---
name: manager down
want: {status: Degraded, reason: ManagerPodDown}
object:
  apiVersion: longhorn.io/v1beta2
  kind: Node
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "False", reason: ManagerPodDown}]}
---
name: a host check is a note
want: {status: Healthy, note: Multipathd}
object:
  apiVersion: longhorn.io/v1beta2
  kind: Node
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "True"}, {type: Multipathd, status: "False"}]}
---
name: a disk is not ready
want: {status: Degraded, reason: NoDiskInfo}
object:
  apiVersion: longhorn.io/v1beta2
  kind: Node
  metadata: {name: a, namespace: default}
  status:
    conditions: [{type: Ready, status: "True"}]
    diskStatus: {d: {conditions: [{type: Ready, status: "False", reason: NoDiskInfo}]}}
