name: operational
want: {status: Healthy}
object:
  apiVersion: operator.victoriametrics.com/v1beta1
  kind: VMCluster
  metadata: {name: a, namespace: data}
  status: {updateStatus: operational}
---
name: rolling
want: {status: Progressing}
object:
  apiVersion: operator.victoriametrics.com/v1beta1
  kind: VMCluster
  metadata: {name: a, namespace: data}
  status: {updateStatus: expanding}
---
name: failed
want: {status: Degraded, message: cannot resize}
object:
  apiVersion: operator.victoriametrics.com/v1beta1
  kind: VMCluster
  metadata: {name: a, namespace: data}
  status: {updateStatus: failed, reason: cannot resize}
---
name: the older field
want: {status: Healthy}
object:
  apiVersion: operator.victoriametrics.com/v1beta1
  kind: VMCluster
  metadata: {name: a, namespace: data}
  status: {clusterStatus: operational}
---
name: paused
want: {status: Suspended}
object:
  apiVersion: operator.victoriametrics.com/v1beta1
  kind: VMCluster
  metadata: {name: a, namespace: data}
  spec: {paused: true}
  status: {updateStatus: paused}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: operator.victoriametrics.com/v1beta1
  kind: VMCluster
  metadata: {name: a, namespace: data}
