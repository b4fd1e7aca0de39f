name: no status, as when it is valid
want: {status: Healthy}
object:
  apiVersion: grafana.integreatly.org/v1beta1
  kind: GrafanaNotificationPolicyRoute
  metadata: {name: a, namespace: data}
---
name: invalid
want: {status: Degraded}
object:
  apiVersion: grafana.integreatly.org/v1beta1
  kind: GrafanaNotificationPolicyRoute
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: InvalidSpec, status: 'True', reason: FieldsMutuallyExclusive}]}
