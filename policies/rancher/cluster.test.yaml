name: every step is done
want: {status: Healthy}
object:
  apiVersion: management.cattle.io/v3
  kind: Cluster
  metadata: {name: local}
  status: {conditions: [{type: Pending, status: "True"}, {type: Waiting, status: "True"}, {type: Ready, status: "True"}]}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object: {apiVersion: management.cattle.io/v3, kind: Cluster, metadata: {name: c-1}}
---
name: a step is under way
want: {status: Progressing}
object:
  apiVersion: management.cattle.io/v3
  kind: Cluster
  metadata: {name: c-1}
  status: {conditions: [{type: Updated, status: Unknown}, {type: Ready, status: "True"}]}
---
name: its agent is gone
want: {status: Degraded, reason: Disconnected}
object:
  apiVersion: management.cattle.io/v3
  kind: Cluster
  metadata: {name: c-1}
  status: {conditions: [{type: Ready, status: "False", reason: Disconnected}]}
