name: valid
want: {status: Healthy}
object:
  apiVersion: datadoghq.com/v1alpha1
  kind: DatadogMetric
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Valid, status: 'True'}]}
---
name: the query fails
want: {status: Degraded, reason: Error, gates: true}
object:
  apiVersion: datadoghq.com/v1alpha1
  kind: DatadogMetric
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Valid, status: 'False'}, {type: Error, status: 'True', message: rate limited}]}
---
name: unused
want: {status: Degraded, gates: false}
object:
  apiVersion: datadoghq.com/v1alpha1
  kind: DatadogMetric
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Active, status: 'False'}, {type: Valid, status: 'False'}]}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: datadoghq.com/v1alpha1
  kind: DatadogMetric
  metadata: {name: a, namespace: data}
