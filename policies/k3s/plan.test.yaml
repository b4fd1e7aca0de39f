name: complete
want: {status: Healthy}
object:
  apiVersion: upgrade.cattle.io/v1
  kind: Plan
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: LatestResolved, status: "True"}
      - {type: Complete, status: "True"}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: upgrade.cattle.io/v1
  kind: Plan
  metadata: {name: a, namespace: shop}
---
name: upgrading a node
want: {status: Progressing, reason: Applying}
object:
  apiVersion: upgrade.cattle.io/v1
  kind: Plan
  metadata: {name: a, namespace: shop}
  status:
    applying: [one]
    conditions:
      - {type: LatestResolved, status: "True"}
      - {type: Complete, status: "False", reason: SyncJob}
---
name: a job failed
want: {status: Degraded, reason: JobFailed}
object:
  apiVersion: upgrade.cattle.io/v1
  kind: Plan
  metadata: {name: a, namespace: shop}
  status:
    applying: [one]
    conditions:
      - {type: LatestResolved, status: "True"}
      - {type: Complete, status: "False", reason: JobFailed}
---
name: outside its window
want: {status: Progressing, reason: Waiting}
object:
  apiVersion: upgrade.cattle.io/v1
  kind: Plan
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: LatestResolved, status: "True"}
      - {type: Complete, status: "False", reason: Waiting}
