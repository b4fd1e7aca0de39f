name: issued
want: {status: Healthy}
now: "2026-03-01T00:00:00Z"
object:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: a, namespace: shop}
  status:
    notAfter: "2026-06-01T00:00:00Z"
    conditions:
      - {type: Ready, status: "True"}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: a, namespace: shop}
---
name: first issuance
want: {status: Progressing}
object:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: a, namespace: shop}
  spec: {issuerRef: {kind: ClusterIssuer, name: acme}}
  status:
    conditions:
      - {type: Ready, status: "False", reason: DoesNotExist}
      - {type: Issuing, status: "True", reason: DoesNotExist}
---
name: renewing
want: {status: Progressing, reason: Renewing}
object:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "True"}
      - {type: Issuing, status: "True", reason: Renewing}
---
name: a renewal failed while the old certificate serves
want: {status: Degraded, reason: Failed, impact: partial}
object:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "True"}
      - {type: Issuing, status: "False", reason: Failed, message: rate limited}
---
name: a failure of the previous spec
want: {status: Progressing}
object:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: a, namespace: shop, generation: 2}
  status:
    conditions:
      - {type: Ready, status: "False", reason: DoesNotExist, observedGeneration: 2}
      - {type: Issuing, status: "False", reason: Failed, observedGeneration: 1}
---
name: expired while still called ready
want: {status: Degraded, reason: Expired, impact: down}
now: "2026-03-01T00:00:00Z"
object:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: a, namespace: shop}
  status:
    notAfter: "2026-02-01T00:00:00Z"
    conditions:
      - {type: Ready, status: "True"}
---
name: overdue for renewal
want: {status: Healthy, note: renewal was due}
now: "2026-03-01T00:00:00Z"
object:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: a, namespace: shop}
  status:
    renewalTime: "2026-02-01T00:00:00Z"
    conditions:
      - {type: Ready, status: "True"}
---
name: its issuer has failed
want: {status: Degraded, rootCauses: [ClusterIssuer/acme]}
object:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: a, namespace: shop}
  spec: {issuerRef: {kind: ClusterIssuer, name: acme}}
  status:
    conditions:
      - {type: Ready, status: "False", reason: DoesNotExist}
      - {type: Issuing, status: "True", reason: DoesNotExist}
context:
  - apiVersion: cert-manager.io/v1
    kind: ClusterIssuer
    metadata: {name: acme}
    status:
      conditions:
        - {type: Ready, status: "False", reason: ErrInitIssuer}
---
name: its issuer does not exist
want: {status: Degraded, missing: [ClusterIssuer/acme]}
collected: [ClusterIssuer.cert-manager.io]
object:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: a, namespace: shop}
  spec: {issuerRef: {kind: ClusterIssuer, name: acme}}
  status:
    conditions:
      - {type: Ready, status: "False", reason: DoesNotExist}
      - {type: Issuing, status: "True", reason: DoesNotExist}
---
name: a challenge has failed
want: {status: Degraded, rootCauses: [Challenge/a]}
object:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: a, namespace: shop}
  spec: {issuerRef: {kind: ClusterIssuer, name: acme}}
  status:
    conditions:
      - {type: Ready, status: "False", reason: DoesNotExist}
      - {type: Issuing, status: "True", reason: DoesNotExist}
context:
  - apiVersion: cert-manager.io/v1
    kind: CertificateRequest
    metadata:
      name: a
      namespace: shop
      ownerReferences: [{apiVersion: cert-manager.io/v1, kind: Certificate, name: a, controller: true}]
    status:
      conditions:
        - {type: Ready, status: "False", reason: Pending}
  - apiVersion: acme.cert-manager.io/v1
    kind: Order
    metadata:
      name: a
      namespace: shop
      ownerReferences: [{apiVersion: cert-manager.io/v1, kind: CertificateRequest, name: a, controller: true}]
    status: {state: pending}
  - apiVersion: acme.cert-manager.io/v1
    kind: Challenge
    metadata:
      name: a
      namespace: shop
      ownerReferences: [{apiVersion: acme.cert-manager.io/v1, kind: Order, name: a, controller: true}]
    status: {state: invalid}
---
name: a temporary certificate in the legacy group
want: {status: Progressing}
object:
  apiVersion: certmanager.k8s.io/v1alpha1
  kind: Certificate
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "False", reason: TemporaryCertificate}
---
name: about to expire
want: {status: Healthy, note: expires at}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: a, namespace: shop}
  status:
    notAfter: "2026-03-04T12:00:00Z"
    conditions:
      - {type: Ready, status: "True"}
---
name: it takes over the Secret of a Certificate that is gone
want: {status: Progressing}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: a, namespace: shop}
  spec: {secretName: tls}
  status:
    conditions:
      - {type: Ready, status: "False", reason: IncorrectCertificate, lastTransitionTime: "2026-03-01T12:00:00Z"}
---
name: no issuance follows, so another Certificate holds the Secret
want: {status: Degraded, reason: IncorrectCertificate}
now: "2026-03-01T12:05:00Z"
object:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: a, namespace: shop}
  spec: {secretName: tls}
  status:
    conditions:
      - {type: Ready, status: "False", reason: IncorrectCertificate, lastTransitionTime: "2026-03-01T12:00:00Z"}
---
name: its request is refused
want: {status: Degraded, reason: RequestFailed, message: denied by policy}
object:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "False", reason: DoesNotExist}
      - {type: Issuing, status: "True", lastTransitionTime: "2026-03-01T11:00:00Z"}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.1, namespace: shop}
    involvedObject: {apiVersion: cert-manager.io/v1, kind: Certificate, name: a, namespace: shop}
    type: Warning
    reason: RequestFailed
    message: denied by policy
    lastTimestamp: "2026-03-01T11:01:00Z"
---
name: a request of an earlier issuance was refused
want: {status: Progressing}
object:
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "False", reason: DoesNotExist}
      - {type: Issuing, status: "True", lastTransitionTime: "2026-03-01T11:00:00Z"}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.1, namespace: shop}
    involvedObject: {apiVersion: cert-manager.io/v1, kind: Certificate, name: a, namespace: shop}
    type: Warning
    reason: RequestFailed
    message: denied by policy
    lastTimestamp: "2026-03-01T10:30:00Z"
