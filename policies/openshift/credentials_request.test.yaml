name: provisioned
want: {status: Healthy}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: cloudcredential.openshift.io/v1
  kind: CredentialsRequest
  metadata: {name: a, namespace: shop, creationTimestamp: "2026-05-01T11:00:00Z"}
  status: {provisioned: true}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: cloudcredential.openshift.io/v1
  kind: CredentialsRequest
  metadata: {name: a, namespace: shop, creationTimestamp: "2026-05-01T11:59:00Z"}
---
name: for another cloud
want: {status: Unchecked}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: cloudcredential.openshift.io/v1
  kind: CredentialsRequest
  metadata: {name: a, namespace: shop, creationTimestamp: "2026-05-01T11:00:00Z"}
  status: {conditions: [{type: Ignored, status: "True", reason: InfrastructureMismatch}]}
---
name: left alone in manual mode
want: {status: Unchecked, reason: NotProvisioned}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: cloudcredential.openshift.io/v1
  kind: CredentialsRequest
  metadata: {name: a, namespace: shop, creationTimestamp: "2026-05-01T11:00:00Z"}
---
name: the cloud refuses
want: {status: Degraded}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: cloudcredential.openshift.io/v1
  kind: CredentialsRequest
  metadata: {name: a, namespace: shop, creationTimestamp: "2026-05-01T11:00:00Z"}
  status: {provisioned: true, conditions: [{type: CredentialsProvisionFailure, status: "True"}]}
