name: valid
want: {status: Healthy}
object:
  apiVersion: external-secrets.io/v1
  kind: SecretStore
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "True", reason: Valid}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: external-secrets.io/v1
  kind: SecretStore
  metadata: {name: a, namespace: shop}
---
name: bad provider settings
want: {status: Degraded}
object:
  apiVersion: external-secrets.io/v1
  kind: SecretStore
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "False", reason: InvalidProviderConfig}
