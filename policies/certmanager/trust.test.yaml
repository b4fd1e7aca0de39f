name: synced
want: {status: Healthy}
object:
  apiVersion: trust.cert-manager.io/v1alpha1
  kind: Bundle
  metadata: {name: a}
  status:
    conditions:
      - {type: Synced, status: "True"}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: trust.cert-manager.io/v1alpha1
  kind: Bundle
  metadata: {name: a}
---
name: a source is absent
want: {status: Degraded}
object:
  apiVersion: trust.cert-manager.io/v1alpha1
  kind: Bundle
  metadata: {name: a}
  status:
    conditions:
      - {type: Synced, status: "False", reason: SourceNotFound}
