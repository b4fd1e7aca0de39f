name: ready
want: {status: Healthy}
object:
  apiVersion: policies.kyverno.io/v1beta1
  kind: ValidatingPolicy
  metadata: {name: a}
  status: {conditionStatus: {ready: true}}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: policies.kyverno.io/v1beta1
  kind: ValidatingPolicy
  metadata: {name: a}
---
name: waiting for the webhook
want: {status: Progressing, reason: NotWebhookConfigured}
object:
  apiVersion: policies.kyverno.io/v1beta1
  kind: ValidatingPolicy
  metadata: {name: a}
  status: {conditionStatus: {ready: false, conditions: [{type: WebhookConfigured, status: "False"}]}}
---
name: lacking permissions
want: {status: Degraded}
object:
  apiVersion: policies.kyverno.io/v1beta1
  kind: ValidatingPolicy
  metadata: {name: a}
  status: {conditionStatus: {ready: false, conditions: [{type: RBACPermissionsGranted, status: "False"}]}}
