name: alerting
want: {status: Healthy, note: Alert}
object:
  apiVersion: datadoghq.com/v1alpha1
  kind: DatadogMonitor
  metadata: {name: a, namespace: data}
  status: {id: 41, monitorState: Alert}
---
name: refused
want: {status: Degraded, message: bad query}
object:
  apiVersion: datadoghq.com/v1alpha1
  kind: DatadogMonitor
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Error, status: 'True', message: bad query}]}
---
name: an update failed
want: {status: Degraded, reason: SyncFailed}
object:
  apiVersion: datadoghq.com/v1alpha1
  kind: DatadogSLO
  metadata: {name: a, namespace: data}
  status: {id: f00d, syncStatus: error updating SLO}
---
name: synced since an error
want: {status: Healthy}
object:
  apiVersion: datadoghq.com/v1alpha1
  kind: DatadogSLO
  metadata: {name: a, namespace: data}
  status: {id: f00d, syncStatus: OK, conditions: [{type: Error, status: 'True'}]}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: datadoghq.com/v1alpha1
  kind: DatadogMonitor
  metadata: {name: a, namespace: data}
