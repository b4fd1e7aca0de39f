name: resolved
want: {status: Healthy}
object:
  apiVersion: operators.coreos.com/v1
  kind: OperatorGroup
  metadata: {name: a, namespace: shop}
  status: {lastUpdated: '2026-05-01T10:00:00Z'}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: operators.coreos.com/v1
  kind: OperatorGroup
  metadata: {name: a, namespace: shop}
---
name: two in one namespace
want: {status: Degraded}
object:
  apiVersion: operators.coreos.com/v1
  kind: OperatorGroup
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: MultipleOperatorGroup, status: "True", reason: MultipleOperatorGroupsFound}]}
