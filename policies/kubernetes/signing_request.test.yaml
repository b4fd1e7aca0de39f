name: issued
want: {status: Healthy}
object:
  apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata: {name: node-1}
  status: {certificate: Y2VydA==, conditions: [{type: Approved, status: "True"}]}
---
name: no status
want: {status: Progressing, reason: AwaitingApproval}
object:
  apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata: {name: node-1}
---
name: approved
want: {status: Progressing, reason: AwaitingSigner}
object:
  apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata: {name: node-1}
  status: {conditions: [{type: Approved, status: "True"}]}
---
name: "denied, in the form without a status"
want: {status: Degraded, reason: Denied, terminal: true}
object:
  apiVersion: certificates.k8s.io/v1beta1
  kind: CertificateSigningRequest
  metadata: {name: node-1}
  status: {conditions: [{type: Denied, reason: Denied}]}
---
name: "approved, and the signer failed"
want: {status: Degraded, reason: SignerValidationFailure}
object:
  apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata: {name: node-1}
  status:
    conditions: [{type: Approved, status: "True"}, {type: Failed, status: "True", reason: SignerValidationFailure}]
