name: ready
want: {status: Healthy}
object:
  apiVersion: cert-manager.io/v1
  kind: Issuer
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "True"}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: cert-manager.io/v1
  kind: Issuer
  metadata: {name: a, namespace: shop}
---
name: no key pair
want: {status: Degraded, reason: ErrGetKeyPair}
object:
  apiVersion: cert-manager.io/v1
  kind: Issuer
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "False", reason: ErrGetKeyPair}
---
name: ready for an earlier spec
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: cert-manager.io/v1
  kind: Issuer
  metadata: {name: a, namespace: shop, generation: 2}
  status:
    conditions:
      - {type: Ready, status: "True", observedGeneration: 1}
