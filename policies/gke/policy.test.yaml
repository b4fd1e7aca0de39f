name: attached
want: {status: Healthy}
object:
  apiVersion: networking.gke.io/v1
  kind: HealthCheckPolicy
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Attached, status: "True"}]}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: networking.gke.io/v1
  kind: HealthCheckPolicy
  metadata: {name: a, namespace: shop}
---
name: the target is absent
want: {status: Degraded}
object:
  apiVersion: networking.gke.io/v1
  kind: HealthCheckPolicy
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Attached, status: "False", reason: TargetNotFound}]}
---
name: an ancestor cannot resolve it
want: {status: Degraded}
object:
  apiVersion: networking.gke.io/v1
  kind: GCPTrafficExtension
  metadata: {name: a, namespace: shop}
  status:
    ancestors:
      - conditions:
          - {type: Accepted, status: "True"}
          - {type: ResolvedRefs, status: "False", reason: ExtensionServiceNotFound}
