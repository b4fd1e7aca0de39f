name: completed
want: {status: Healthy}
object:
  apiVersion: kyverno.io/v2
  kind: UpdateRequest
  metadata: {name: a, namespace: shop}
  status: {state: Completed}
---
name: no status
want: {status: Progressing, reason: NoStatus, gates: false}
object:
  apiVersion: kyverno.io/v2
  kind: UpdateRequest
  metadata: {name: a, namespace: shop}
---
name: failed
want: {status: Degraded, gates: true}
object:
  apiVersion: kyverno.io/v2
  kind: UpdateRequest
  metadata: {name: a, namespace: shop}
  status: {state: Failed}
---
name: an entry cannot be loaded
want: {status: Degraded}
object:
  apiVersion: kyverno.io/v2alpha1
  kind: GlobalContextEntry
  metadata: {name: a}
  status:
    conditions:
      - {type: Ready, status: "False", reason: Failed}
---
name: an entry without conditions
want: {status: Unchecked}
object:
  apiVersion: kyverno.io/v2alpha1
  kind: GlobalContextEntry
  metadata: {name: a}
