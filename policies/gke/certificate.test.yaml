name: active
want: {status: Healthy}
object:
  apiVersion: networking.gke.io/v1
  kind: ManagedCertificate
  metadata: {name: a, namespace: shop}
  status: {certificateStatus: Active}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: networking.gke.io/v1
  kind: ManagedCertificate
  metadata: {name: a, namespace: shop}
---
name: provisioning
want: {status: Progressing}
object:
  apiVersion: networking.gke.io/v1
  kind: ManagedCertificate
  metadata: {name: a, namespace: shop}
  status: {certificateStatus: Provisioning}
---
name: given up
want: {status: Degraded, terminal: true}
object:
  apiVersion: networking.gke.io/v1
  kind: ManagedCertificate
  metadata: {name: a, namespace: shop}
  status: {certificateStatus: ProvisioningFailedPermanently}
---
name: a CAA record forbids it
want: {status: Degraded, reason: FailedCaaForbidden}
object:
  apiVersion: networking.gke.io/v1
  kind: ManagedCertificate
  metadata: {name: a, namespace: shop}
  status: {certificateStatus: Provisioning, domainStatus: [{domain: example.com, status: FailedCaaForbidden}]}
