name: accepted
want: {status: Healthy}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: a, namespace: shop}
  spec: {parentRefs: [{name: edge}]}
  status:
    parents:
      - parentRef: {name: edge}
        controllerName: example.com/a
        conditions: [{type: Accepted, status: "True"}, {type: ResolvedRefs, status: "True"}]
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: a, namespace: shop}
  spec: {parentRefs: [{name: edge}]}
---
name: a backend is absent
want: {status: Degraded, reason: BackendNotFound, message: 'parent edge: no Service cart'}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: a, namespace: shop}
  spec: {parentRefs: [{name: edge}]}
  status:
    parents:
      - parentRef: {name: edge}
        controllerName: example.com/a
        conditions:
          - {type: Accepted, status: "True"}
          - {type: ResolvedRefs, status: "False", reason: BackendNotFound, message: no Service cart}
---
name: one of two parents refuses
want: {status: Degraded, reason: NotAllowedByListeners}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: GRPCRoute
  metadata: {name: a, namespace: shop}
  spec: {parentRefs: [{name: edge}, {name: inner}]}
  status:
    parents:
      - parentRef: {name: edge}
        controllerName: example.com/a
        conditions: [{type: Accepted, status: "True"}]
      - parentRef: {name: inner}
        controllerName: example.com/a
        conditions: [{type: Accepted, status: "False", reason: NotAllowedByListeners}]
---
name: some rules were dropped
want: {status: Degraded, reason: UnsupportedValue}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: a, namespace: shop}
  spec: {parentRefs: [{name: edge}]}
  status:
    parents:
      - parentRef: {name: edge}
        controllerName: example.com/a
        conditions:
          - {type: Accepted, status: "True"}
          - {type: PartiallyInvalid, status: "True", reason: UnsupportedValue}
---
name: not programmed yet
want: {status: Progressing}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: a, namespace: shop}
  spec: {parentRefs: [{name: edge}]}
  status:
    parents:
      - parentRef: {name: edge}
        controllerName: example.com/a
        conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "False", reason: Pending}]
---
name: one parent never answered
want: {status: Progressing, reason: ParentSilent}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: a, namespace: shop}
  spec: {parentRefs: [{name: edge}, {name: inner}]}
  status:
    parents:
      - parentRef: {name: edge}
        controllerName: example.com/a
        conditions: [{type: Accepted, status: "True"}]
---
name: an old refusal does not fail the fix
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: a, namespace: shop, generation: 2}
  spec: {parentRefs: [{name: edge}]}
  status:
    parents:
      - parentRef: {name: edge}
        controllerName: example.com/a
        conditions: [{type: Accepted, status: "False", reason: NoMatchingParent, observedGeneration: 1}]
---
name: a second controller lags
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: a, namespace: shop, generation: 2}
  spec: {parentRefs: [{name: edge}, {name: inner}]}
  status:
    parents:
      - parentRef: {name: edge}
        controllerName: example.com/a
        conditions: [{type: Accepted, status: "True", observedGeneration: 2}]
      - parentRef: {name: inner}
        controllerName: example.com/b
        conditions: [{type: Accepted, status: "True", observedGeneration: 1}]
---
name: a refusal left over from an earlier generation
want: {status: Healthy}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: storefront, namespace: web, creationTimestamp: '2026-09-14T09:30:00Z', generation: 2}
  spec:
    parentRefs: [{group: gateway.networking.k8s.io, kind: Gateway, name: edge, sectionName: https}]
    hostnames: [store.example.com]
    rules: [{backendRefs: [{name: storefront, port: 8080}]}]
  status:
    parents:
      - parentRef: {group: gateway.networking.k8s.io, kind: Gateway, name: edge, sectionName: htps}
        controllerName: gateway.envoyproxy.io/gatewayclass-controller
        conditions:
          - type: Accepted
            status: "False"
            reason: NoMatchingParent
            message: gateway has no such listener
            lastTransitionTime: '2026-09-14T09:30:02Z'
            observedGeneration: 1
          - type: ResolvedRefs
            status: "True"
            reason: ResolvedRefs
            lastTransitionTime: '2026-09-14T09:30:02Z'
            observedGeneration: 1
      - parentRef: {group: gateway.networking.k8s.io, kind: Gateway, name: edge, sectionName: https}
        controllerName: gateway.envoyproxy.io/gatewayclass-controller
        conditions:
          - type: Accepted
            status: "True"
            reason: Accepted
            lastTransitionTime: '2026-09-14T09:31:10Z'
            observedGeneration: 2
          - type: ResolvedRefs
            status: "True"
            reason: ResolvedRefs
            lastTransitionTime: '2026-09-14T09:31:10Z'
            observedGeneration: 2
---
name: waits on a refused Gateway
want: {status: Degraded, rootCauses: [Gateway/edge]}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: a, namespace: shop}
  spec: {parentRefs: [{name: edge}]}
context:
  - apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: {name: edge, namespace: shop}
    status: {conditions: [{type: Accepted, status: "False", reason: Invalid}]}
---
name: a policy controller reports beside the gateway controller
want: {status: Healthy}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: a, namespace: shop}
  spec: {parentRefs: [{name: edge}]}
  status:
    parents:
      - {parentRef: {name: edge}, controllerName: example.com/gateway, conditions: [{type: Accepted, status: "True"}]}
      - parentRef: {name: edge}
        controllerName: example.com/policies
        conditions: [{type: example.com/AuthPolicyAffected, status: "True"}]
---
name: only a policy controller has reported
want: {status: Progressing}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: a, namespace: shop}
  spec: {parentRefs: [{name: edge}]}
  status:
    parents:
      - parentRef: {name: edge}
        controllerName: example.com/policies
        conditions: [{type: example.com/AuthPolicyAffected, status: "True"}]
---
name: moved to another implementation
want: {status: Healthy}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: a, namespace: shop, generation: 2}
  spec: {parentRefs: [{name: edge}]}
  status:
    parents:
      - parentRef: {name: former}
        controllerName: example.com/first
        conditions: [{type: Accepted, status: "True", observedGeneration: 1}]
      - parentRef: {name: edge}
        controllerName: example.com/second
        conditions: [{type: Accepted, status: "True", observedGeneration: 2}]
---
name: moved to a parent that has not reported
want: {status: Progressing}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: a, namespace: shop, generation: 2}
  spec: {parentRefs: [{name: edge}]}
  status:
    parents:
      - parentRef: {name: former}
        controllerName: example.com/first
        conditions: [{type: Accepted, status: "True", observedGeneration: 1}]
---
name: one of two implementations lags
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: a, namespace: shop, generation: 2}
  spec: {parentRefs: [{name: edge}, {name: former}]}
  status:
    parents:
      - parentRef: {name: former}
        controllerName: example.com/first
        conditions: [{type: Accepted, status: "True", observedGeneration: 1}]
      - parentRef: {name: edge}
        controllerName: example.com/second
        conditions: [{type: Accepted, status: "True", observedGeneration: 2}]
---
name: a second parent of the same name in another namespace is silent
want: {status: Progressing, message: parent public/gw}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: web, namespace: app}
  spec: {parentRefs: [{name: gw}, {name: gw, namespace: public}]}
  status: {parents: [{parentRef: {name: gw}, conditions: [{type: Accepted, status: "True"}]}]}
---
name: a second listener of the same parent is silent
want: {status: Progressing, message: listener https}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: web, namespace: app}
  spec: {parentRefs: [{name: gw, sectionName: http}, {name: gw, sectionName: https}]}
  status: {parents: [{parentRef: {name: gw, sectionName: http}, conditions: [{type: Accepted, status: "True"}]}]}
---
name: the controller fills in defaults and leaves out the listener
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: web, namespace: app}
  spec: {parentRefs: [{name: gw, sectionName: http}]}
  status:
    parents: [{parentRef: {name: gw, kind: Gateway, namespace: app}, conditions: [{type: Accepted, status: "True"}]}]
---
name: its Gateway is known to be absent
want: {status: Degraded, missing: [Gateway/gw]}
now: '2026-03-02T12:00:00Z'
collected: [Gateway.gateway.networking.k8s.io]
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: a, namespace: app}
  spec: {parentRefs: [{name: gw, namespace: app}]}
---
name: its Gateway is only not in the dump
want: {status: Progressing, missing: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: a, namespace: app}
  spec: {parentRefs: [{name: gw, namespace: app}]}
---
name: Envoy Gateway names the absent backend
want:
  status: Degraded
  missing: [Service/cart]
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: a, namespace: shop, generation: 2}
  spec:
    parentRefs:
      - {name: edge}
    rules:
      - backendRefs:
          - {name: web}
          - {name: cart}
  status:
    parents:
      - parentRef: {name: edge}
        controllerName: example.com/gateway
        conditions:
          - {type: Accepted, status: 'True', reason: Accepted, observedGeneration: 2}
          - {type: ResolvedRefs, status: 'False', reason: BackendNotFound, message: 'Failed to process route rule
              0 backendRef 1: service shop/cart not found.', observedGeneration: 2}
---
name: Istio names the absent backend
want:
  status: Degraded
  missing: [Service/cart]
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: a, namespace: shop, generation: 2}
  spec:
    parentRefs:
      - {name: edge}
    rules:
      - backendRefs:
          - {name: web}
          - {name: cart}
  status:
    parents:
      - parentRef: {name: edge}
        controllerName: example.com/gateway
        conditions:
          - {type: Accepted, status: 'True', reason: Accepted, observedGeneration: 2}
          - {type: ResolvedRefs, status: 'False', reason: BackendNotFound, message: backend(cart.shop.svc.cluster.local)
              not found, observedGeneration: 2}
---
name: an absent port is no absent Service
want:
  status: Degraded
  missing: []
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: a, namespace: shop, generation: 2}
  spec:
    parentRefs:
      - {name: edge}
    rules:
      - backendRefs:
          - {name: web}
          - {name: cart}
  status:
    parents:
      - parentRef: {name: edge}
        controllerName: example.com/gateway
        conditions:
          - {type: Accepted, status: 'True', reason: Accepted, observedGeneration: 2}
          - {type: ResolvedRefs, status: 'False', reason: PortNotFound, message: TCP Port 80 not found on Service
              shop/cart, observedGeneration: 2}
---
name: the route was edited after its backend was not found
want:
  status: Progressing
  missing: []
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: a, namespace: shop, generation: 2}
  spec:
    parentRefs:
      - {name: edge}
    rules:
      - backendRefs:
          - {name: web}
          - {name: cart}
  status:
    parents:
      - parentRef: {name: edge}
        controllerName: example.com/gateway
        conditions:
          - {type: Accepted, status: 'True', reason: Accepted, observedGeneration: 1}
          - {type: ResolvedRefs, status: 'False', reason: BackendNotFound, message: 'Failed to process route rule
              0 backendRef 1: service shop/cart not found.', observedGeneration: 1}
---
name: the cloud has refused it for half an hour
want: {status: Degraded}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: a, namespace: shop}
  spec: {parentRefs: [{name: edge}]}
  status:
    parents:
      - parentRef: {name: edge}
        conditions:
          - {type: Accepted, status: "True"}
          - {type: Reconciled, status: "False", reason: ReconciliationFailed, lastTransitionTime: "2026-03-01T11:30:00Z"}
---
name: the first attempt in the cloud failed
want: {status: Progressing}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: a, namespace: shop}
  spec: {parentRefs: [{name: edge}]}
  status:
    parents:
      - parentRef: {name: edge}
        conditions:
          - {type: Accepted, status: "True"}
          - {type: Reconciled, status: "False", reason: ReconciliationFailed, lastTransitionTime: "2026-03-01T11:58:00Z"}
---
name: a backend without endpoints is a note
want: {status: Healthy, note: no ready endpoints}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: a, namespace: shop}
  spec: {parentRefs: [{name: edge}]}
  status:
    parents:
      - parentRef: {name: edge}
        conditions:
          - {type: Accepted, status: "True"}
          - {type: BackendsAvailable, status: "False", reason: EndpointsNotFound, message: no ready endpoints}
---
name: a backend is absent, in a field error's words
want: {status: Degraded, rootCauses: [Service/cart]}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: a, namespace: shop}
  spec: {parentRefs: [{name: edge}], rules: [{backendRefs: [{name: cart}]}]}
  status:
    parents:
      - parentRef: {name: edge}
        conditions:
          - {type: Accepted, status: "True"}
          - {type: ResolvedRefs, status: "False", reason: BackendNotFound, message: 'backendRefs[0].name: Not found: "cart"'}
