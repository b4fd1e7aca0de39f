name: issued
want: {status: Healthy}
object:
  apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "True", reason: Issued}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata: {name: a, namespace: shop}
---
name: pending
want: {status: Progressing}
object:
  apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Approved, status: "True"}
      - {type: Ready, status: "False", reason: Pending}
---
name: denied
want: {status: Degraded, terminal: true}
object:
  apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Denied, status: "True"}
---
name: for the next revision
want: {status: Degraded, terminal: true, gates: true}
object:
  apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    name: a
    namespace: shop
    annotations: {cert-manager.io/certificate-revision: "3"}
    ownerReferences: [{apiVersion: cert-manager.io/v1, kind: Certificate, name: a, controller: true}]
  status:
    conditions:
      - {type: Ready, status: "False", reason: Failed}
context:
  - apiVersion: cert-manager.io/v1
    kind: Certificate
    metadata: {name: a, namespace: shop}
    status:
      revision: 2
      conditions:
        - {type: Ready, status: "True"}
        - {type: Issuing, status: "False", reason: Failed}
---
name: for a revision that has been issued
want: {status: Degraded, gates: false}
object:
  apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    name: a
    namespace: shop
    annotations: {cert-manager.io/certificate-revision: "2"}
    ownerReferences: [{apiVersion: cert-manager.io/v1, kind: Certificate, name: a, controller: true}]
  status:
    conditions:
      - {type: Ready, status: "False", reason: Failed}
context:
  - apiVersion: cert-manager.io/v1
    kind: Certificate
    metadata: {name: a, namespace: shop}
    status:
      revision: 2
      conditions:
        - {type: Ready, status: "True"}
        - {type: Issuing, status: "True"}
---
name: for a change that was reverted
want: {status: Degraded, gates: false}
object:
  apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    name: a
    namespace: shop
    annotations: {cert-manager.io/certificate-revision: "3"}
    ownerReferences: [{apiVersion: cert-manager.io/v1, kind: Certificate, name: a, controller: true}]
  status:
    conditions:
      - {type: Ready, status: "False", reason: Failed}
context:
  - apiVersion: cert-manager.io/v1
    kind: Certificate
    metadata: {name: a, namespace: shop}
    status:
      revision: 2
      conditions:
        - {type: Ready, status: "True"}
---
name: a newer request has replaced it
want: {status: Degraded, gates: false}
object:
  apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata: {name: a, namespace: shop, ownerReferences: [{apiVersion: cert-manager.io/v1, kind: Certificate, name: web}], creationTimestamp: "2026-03-01T10:00:00Z"}
  status:
    failureTime: "2026-03-01T10:00:00Z"
    conditions:
      - {type: Ready, status: "False", reason: Failed}
context:
  - apiVersion: cert-manager.io/v1
    kind: CertificateRequest
    metadata: {name: b, namespace: shop, ownerReferences: [{apiVersion: cert-manager.io/v1, kind: Certificate, name: web}], creationTimestamp: "2026-03-01T11:00:00Z"}
    status:
      conditions:
        - {type: Ready, status: "True"}
---
name: a newer request is of another Certificate
want: {status: Degraded, gates: true}
object:
  apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata: {name: a, namespace: shop, ownerReferences: [{apiVersion: cert-manager.io/v1, kind: Certificate, name: web}], creationTimestamp: "2026-03-01T10:00:00Z"}
  status:
    failureTime: "2026-03-01T10:00:00Z"
    conditions:
      - {type: Ready, status: "False", reason: Failed}
context:
  - apiVersion: cert-manager.io/v1
    kind: CertificateRequest
    metadata: {name: b, namespace: shop, ownerReferences: [{apiVersion: cert-manager.io/v1, kind: Certificate, name: api}], creationTimestamp: "2026-03-01T11:00:00Z"}
    status:
      conditions:
        - {type: Ready, status: "True"}
---
name: its issuer does not exist
want: {status: Degraded, missing: [Issuer/ca]}
object:
  apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata: {name: a, namespace: shop}
  spec: {issuerRef: {name: ca}}
  status:
    conditions:
      - {type: Ready, status: "False", reason: Pending, message: 'issuer.cert-manager.io "ca" not found'}
---
name: its Certificate names another issuer by now
want: {status: Progressing, gates: false, missing: []}
object:
  apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata: {name: a, namespace: shop, ownerReferences: [{apiVersion: cert-manager.io/v1, kind: Certificate, name: web}], creationTimestamp: "2026-03-01T10:00:00Z"}
  spec: {issuerRef: {name: ca}}
  status:
    conditions:
      - {type: Ready, status: "False", reason: Pending, message: 'issuer.cert-manager.io "ca" not found'}
context:
  - apiVersion: cert-manager.io/v1
    kind: Certificate
    metadata: {name: web, namespace: shop}
    spec: {issuerRef: {name: acme}}
---
name: its Certificate has begun another attempt
want: {status: Degraded, gates: false}
object:
  apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata: {name: a, namespace: shop, ownerReferences: [{apiVersion: cert-manager.io/v1, kind: Certificate, name: web}], creationTimestamp: "2026-03-01T10:00:00Z"}
  status:
    failureTime: "2026-03-01T10:00:00Z"
    conditions:
      - {type: Ready, status: "False", reason: Failed}
context:
  - apiVersion: cert-manager.io/v1
    kind: Certificate
    metadata: {name: web, namespace: shop}
    status:
      conditions:
        - {type: Ready, status: "False", reason: DoesNotExist}
        - {type: Issuing, status: "True", lastTransitionTime: "2026-03-01T11:00:00Z"}
---
name: Vault has refused the login for half an hour
want: {status: Degraded}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - type: Ready
        status: "False"
        reason: Pending
        message: Failed to initialise vault client
        lastTransitionTime: "2026-03-01T11:30:00Z"
---
name: Vault has just refused the login
want: {status: Progressing}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - type: Ready
        status: "False"
        reason: Pending
        message: Failed to initialise vault client
        lastTransitionTime: "2026-03-01T11:58:00Z"
---
name: an order takes half an hour
want: {status: Progressing}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - type: Ready
        status: "False"
        reason: Pending
        message: Waiting on certificate issuance from order
        lastTransitionTime: "2026-03-01T11:30:00Z"
