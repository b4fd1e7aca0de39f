name: no status, as is usual
want: {status: Unchecked}
object:
  apiVersion: networking.istio.io/v1
  kind: VirtualService
  metadata: {name: a, namespace: shop}
---
name: an analysis error
want: {status: Degraded, reason: IST0101}
object:
  apiVersion: networking.istio.io/v1
  kind: VirtualService
  metadata: {name: a, namespace: shop}
  status: {validationMessages: [{level: ERROR, type: {code: IST0101}}]}
---
name: an analysis warning
want: {status: Unchecked, note: IST0130}
object:
  apiVersion: networking.istio.io/v1
  kind: VirtualService
  metadata: {name: a, namespace: shop}
  status: {validationMessages: [{level: WARNING, type: {code: IST0130}}]}
---
name: a workload passes its probe
want: {status: Healthy}
object:
  apiVersion: networking.istio.io/v1
  kind: WorkloadEntry
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Healthy, status: "True"}]}
---
name: a workload fails its probe
want: {status: Degraded}
object:
  apiVersion: networking.istio.io/v1
  kind: WorkloadEntry
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Healthy, status: "False", message: connection refused}]}
---
name: no waypoint enforces the policy
want: {status: Degraded, message: not bound to a waypoint}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: security.istio.io/v1
  kind: AuthorizationPolicy
  metadata: {name: a, namespace: shop}
  spec:
    targetRefs:
      - {kind: Service, name: web}
  status:
    conditions:
      - {type: WaypointAccepted, status: 'False', reason: AncestorNotBound, message: Service shop/web is not bound
          to a waypoint, lastTransitionTime: '2026-03-01T11:00:00Z'}
---
name: the waypoint may still be starting
want: {status: Progressing}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: security.istio.io/v1
  kind: AuthorizationPolicy
  metadata: {name: a, namespace: shop}
  spec:
    targetRefs:
      - {kind: Service, name: web}
  status:
    conditions:
      - {type: WaypointAccepted, status: 'False', reason: AncestorNotBound, message: Service shop/web is not bound
          to a waypoint, lastTransitionTime: '2026-03-01T11:59:00Z'}
---
name: a policy for an ingress Gateway needs no waypoint
want: {status: Unchecked}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: security.istio.io/v1
  kind: AuthorizationPolicy
  metadata: {name: a, namespace: shop}
  spec:
    targetRefs:
      - {kind: Gateway, name: web}
  status:
    conditions:
      - {type: WaypointAccepted, status: 'False', reason: TargetNotFound, message: not bound, lastTransitionTime: '2026-03-01T11:00:00Z'}
---
name: ztunnel does not enforce it
want:
  status: Unchecked
  notes: [UnsupportedValue]
object:
  apiVersion: security.istio.io/v1
  kind: AuthorizationPolicy
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: ZtunnelAccepted, status: 'False', reason: UnsupportedValue, message: ztunnel does not support the CUSTOM
          action}
