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
---
name: Active and expired
want: {status: Degraded, reason: Expired}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: networking.gke.io/v1
  kind: ManagedCertificate
  metadata: {name: a, namespace: app}
  status: {certificateStatus: Active, expireTime: '2026-02-20T02:00:00Z'}
---
name: about to expire
want: {status: Healthy, notes: [ExpiresSoon]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: networking.gke.io/v1
  kind: ManagedCertificate
  metadata: {name: a, namespace: app}
  status: {certificateStatus: Active, expireTime: '2026-03-04T02:00:00.000-08:00'}
---
name: valid for weeks
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: networking.gke.io/v1
  kind: ManagedCertificate
  metadata: {name: a, namespace: app}
  status: {certificateStatus: Active, expireTime: '2026-04-20T00:00:00Z'}
