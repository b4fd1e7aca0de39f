name: ready
want: {status: Healthy}
object:
  apiVersion: kyverno.io/v1
  kind: Policy
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "True"}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: kyverno.io/v1
  kind: Policy
  metadata: {name: a, namespace: shop}
---
name: only the flag
want: {status: Healthy}
object:
  apiVersion: kyverno.io/v1
  kind: Policy
  metadata: {name: a, namespace: shop}
  status: {ready: true}
---
name: waiting for the webhook
want: {status: Progressing}
now: "2026-03-01T00:00:30Z"
object:
  apiVersion: kyverno.io/v1
  kind: Policy
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "False", reason: Failed, lastTransitionTime: "2026-03-01T00:00:00Z"}
---
name: not enforced for an hour
want: {status: Degraded}
now: "2026-03-01T01:00:00Z"
object:
  apiVersion: kyverno.io/v1
  kind: Policy
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "False", reason: Failed, lastTransitionTime: "2026-03-01T00:00:00Z"}
