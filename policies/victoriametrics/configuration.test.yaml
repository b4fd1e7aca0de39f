name: applied
want: {status: Healthy}
object:
  apiVersion: operator.victoriametrics.com/v1beta1
  kind: VMRule
  metadata: {name: a, namespace: data}
  status: {updateStatus: operational}
---
name: failed, in the older fields
want: {status: Degraded, message: bad query}
object:
  apiVersion: operator.victoriametrics.com/v1beta1
  kind: VMRule
  metadata: {name: a, namespace: data}
  status: {status: failed, lastSyncError: bad query}
---
name: refused by one of its components
want: {status: Degraded, message: bad template}
object:
  apiVersion: operator.victoriametrics.com/v1beta1
  kind: VMRule
  metadata: {name: a, namespace: data}
  status:
    updateStatus: operational
    conditions: [{type: b.data.vmalert.victoriametrics.com/Applied, status: 'False', message: bad template}]
---
name: no longer selected
want: {status: Unchecked}
object:
  apiVersion: operator.victoriametrics.com/v1beta1
  kind: VMRule
  metadata: {name: a, namespace: data}
  status: {updateStatus: ignored}
---
name: no status, as when nothing selects it
want: {status: Unchecked, gates: false}
object:
  apiVersion: operator.victoriametrics.com/v1beta1
  kind: VMRule
  metadata: {name: a, namespace: data}
