name: applied
want: {status: Healthy}
object:
  apiVersion: datadoghq.com/v1alpha1
  kind: DatadogAgentProfile
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Valid, status: 'True'}, {type: Applied, status: 'True'}]}
---
name: in conflict with another profile
want: {status: Degraded, reason: Conflict}
object:
  apiVersion: datadoghq.com/v1alpha1
  kind: DatadogAgentProfile
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Valid, status: 'True'}, {type: Applied, status: 'False', reason: Conflict}]}
---
name: an autoscaler with an error
want: {status: Degraded}
object:
  apiVersion: datadoghq.com/v1alpha1
  kind: DatadogPodAutoscaler
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Active, status: 'True'}, {type: Error, status: 'True'}]}
---
name: checks are configured
want: {status: Healthy}
object:
  apiVersion: datadoghq.com/v1alpha1
  kind: DatadogInstrumentation
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: ChecksReady, status: 'True'}]}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: datadoghq.com/v1alpha1
  kind: DatadogAgentProfile
  metadata: {name: a, namespace: data}
