name: no status
want: {status: Progressing}
object:
  apiVersion: core.cnrm.cloud.google.com/v1beta1
  kind: ConfigConnectorContext
  metadata: {name: a, namespace: default}
---
name: healthy
want: {status: Healthy}
object:
  apiVersion: core.cnrm.cloud.google.com/v1beta1
  kind: ConfigConnectorContext
  metadata: {name: a, namespace: default}
  status: {healthy: true}
---
name: unhealthy
want: {status: Degraded, message: cluster mode is on}
object:
  apiVersion: core.cnrm.cloud.google.com/v1beta1
  kind: ConfigConnectorContext
  metadata: {name: a, namespace: default}
  status: {healthy: false, errors: [cluster mode is on]}
---
name: paused
want: {status: Suspended}
object:
  apiVersion: core.cnrm.cloud.google.com/v1beta1
  kind: ConfigConnectorContext
  metadata: {name: a, namespace: default}
  spec: {actuationMode: Paused}
  status: {healthy: true}
