name: green
want: {status: Healthy}
object:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: a, namespace: data}
  status: {currentState: Initialized, healthStatus: green}
---
name: provisioning
want: {status: Progressing}
object:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: a, namespace: data}
  status: {currentState: Provisioning default buckets, healthStatus: red}
---
name: a spec that was refused
want: {status: Degraded, message: pools must}
object:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: a, namespace: data}
  status: {currentState: pools must be configured}
---
name: red while starting
want: {status: Progressing, reason: Starting}
now: "2026-03-01T10:02:00Z"
object:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: a, namespace: data, creationTimestamp: '2026-03-01T10:00:00Z'}
  status: {currentState: Initialized, healthStatus: red}
---
name: no quorum
want: {status: Degraded, impact: down}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: a, namespace: data, creationTimestamp: '2026-03-01T10:00:00Z'}
  status: {currentState: Initialized, healthStatus: red}
---
name: a drive is offline
want: {status: Degraded, impact: partial}
object:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: a, namespace: data}
  status: {currentState: Initialized, healthStatus: yellow, drivesOffline: 1}
---
name: healing
want: {status: Progressing, reason: Healing}
object:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: a, namespace: data}
  status: {currentState: Initialized, healthStatus: yellow, drivesHealing: 1}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: a, namespace: data}
