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
