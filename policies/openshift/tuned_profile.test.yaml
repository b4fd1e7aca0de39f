name: applied with an error line
want: {status: Healthy, note: no such sysctl}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: tuned.openshift.io/v1
  kind: Profile
  metadata: {name: w1, namespace: shop, creationTimestamp: "2026-05-01T11:59:00Z"}
  status:
    conditions:
      - {type: Applied, status: "True"}
      - {type: Degraded, status: "True", message: no such sysctl}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: tuned.openshift.io/v1
  kind: Profile
  metadata: {name: w1, namespace: shop, creationTimestamp: "2026-05-01T11:59:00Z"}
---
name: an early version writes none
want: {status: Unchecked}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: tuned.openshift.io/v1
  kind: Profile
  metadata: {name: w1, namespace: shop, creationTimestamp: "2026-05-01T11:00:00Z"}
---
name: not applied
want: {status: Degraded}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: tuned.openshift.io/v1
  kind: Profile
  metadata: {name: w1, namespace: shop, creationTimestamp: "2026-05-01T11:59:00Z"}
  status: {conditions: [{type: Applied, status: "False", reason: Failed}]}
