name: programmed
want: {status: Healthy}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: a, namespace: shop}
  status:
    conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "True"}]
    listeners:
      - name: https
        conditions:
          - {type: Accepted, status: "True"}
          - {type: Programmed, status: "True"}
          - {type: Conflicted, status: "False"}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: a, namespace: shop}
---
name: waits for an address
want: {status: Progressing, reason: AddressNotAssigned}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: a, namespace: shop}
  status:
    conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "False", reason: AddressNotAssigned}]
---
name: the address cannot be used
want: {status: Degraded, reason: AddressNotUsable}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: a, namespace: shop}
  status:
    conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "False", reason: AddressNotUsable}]
---
name: a listener has no certificate
want: {status: Degraded, reason: InvalidCertificateRef, message: listener https}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: a, namespace: shop}
  status:
    conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "True"}]
    listeners:
      - name: https
        conditions:
          - {type: Programmed, status: "False", reason: Invalid}
          - {type: ResolvedRefs, status: "False", reason: InvalidCertificateRef}
---
name: listeners conflict
want: {status: Degraded, reason: HostnameConflict}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: a, namespace: shop}
  status:
    conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "True"}]
    listeners: [{name: https, conditions: [{type: Conflicted, status: "True", reason: HostnameConflict}]}]
---
name: an old generation
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: a, namespace: shop, generation: 2}
  status:
    conditions:
      - {type: Accepted, status: "True", observedGeneration: 1}
      - {type: Programmed, status: "True", observedGeneration: 1}
---
name: waits on a refused class
want: {status: Degraded, rootCauses: [GatewayClass/public]}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: a, namespace: shop}
  spec: {gatewayClassName: public}
  status:
    conditions:
      - {type: Accepted, status: Unknown, reason: Pending}
      - {type: Programmed, status: Unknown, reason: Pending}
context:
  - apiVersion: gateway.networking.k8s.io/v1
    kind: GatewayClass
    metadata: {name: public}
    status: {conditions: [{type: Accepted, status: "False", reason: InvalidParameters}]}
---
name: the Gateway does not allow the set
want: {status: Degraded, reason: NotAllowed}
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: ListenerSet
  metadata: {name: a, namespace: shop}
  spec: {parentRef: {name: edge}}
  status: {conditions: [{type: Accepted, status: "False", reason: NotAllowed}]}
---
name: ready under the early condition names
want: {status: Healthy}
object:
  apiVersion: gateway.networking.k8s.io/v1beta1
  kind: Gateway
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Scheduled, status: "True"}, {type: Ready, status: "True"}]}
---
name: invalid listeners under the early condition names
want: {status: Degraded, reason: ListenersNotValid}
object:
  apiVersion: gateway.networking.k8s.io/v1beta1
  kind: Gateway
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Scheduled, status: "True"}, {type: Ready, status: "False", reason: ListenersNotValid}]}
---
name: no controller has ever answered
want: {status: Degraded, message: class public, rootCauses: [GatewayClass/public]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: a, namespace: app, creationTimestamp: '2026-02-20T02:00:00Z'}
  spec: {gatewayClassName: public}
  status:
    conditions:
      - type: Accepted
        status: Unknown
        reason: Pending
        message: Waiting for controller
        lastTransitionTime: '1970-01-01T00:00:00Z'
context:
  - apiVersion: gateway.networking.k8s.io/v1
    kind: GatewayClass
    metadata: {name: public, creationTimestamp: '2026-02-20T02:00:00Z'}
    spec: {controllerName: example.com/gw}
    status:
      conditions:
        - type: Accepted
          status: Unknown
          reason: Pending
          message: Waiting for controller
          lastTransitionTime: '1970-01-01T00:00:00Z'
---
name: its class is not among those listed
want: {status: Degraded, missing: [GatewayClass/public]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: a, namespace: app, creationTimestamp: '2026-02-20T02:00:00Z'}
  spec: {gatewayClassName: public}
  status:
    conditions:
      - type: Accepted
        status: Unknown
        reason: Pending
        message: Waiting for controller
        lastTransitionTime: '1970-01-01T00:00:00Z'
context:
  - apiVersion: gateway.networking.k8s.io/v1
    kind: GatewayClass
    metadata: {name: other, creationTimestamp: '2026-02-20T02:00:00Z'}
    spec: {controllerName: example.com/gw}
    status:
      conditions:
        - type: Accepted
          status: Unknown
          reason: Pending
          message: Waiting for controller
          lastTransitionTime: '1970-01-01T00:00:00Z'
---
name: it is new
want: {status: Progressing}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: a, namespace: app, creationTimestamp: '2026-03-02T11:55:00Z'}
  spec: {gatewayClassName: public}
  status:
    conditions:
      - type: Accepted
        status: Unknown
        reason: Pending
        message: Waiting for controller
        lastTransitionTime: '1970-01-01T00:00:00Z'
context:
  - apiVersion: gateway.networking.k8s.io/v1
    kind: GatewayClass
    metadata: {name: other, creationTimestamp: '2026-02-20T02:00:00Z'}
    spec: {controllerName: example.com/gw}
    status:
      conditions:
        - type: Accepted
          status: Unknown
          reason: Pending
          message: Waiting for controller
          lastTransitionTime: '1970-01-01T00:00:00Z'
---
name: its controller says that it is at work
want: {status: Progressing}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: a, namespace: app, creationTimestamp: '2026-02-20T02:00:00Z'}
  spec: {gatewayClassName: public}
  status:
    conditions:
      - type: Accepted
        status: Unknown
        reason: Pending
        message: Waiting for controller
        lastTransitionTime: '2026-03-02T11:55:00Z'
---
name: the listener's Secret does not exist
want:
  status: Degraded
  missing: [Secret/tls]
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: a, namespace: shop}
  spec:
    listeners:
      - name: https
        tls:
          certificateRefs:
            - {name: tls}
  status:
    conditions:
      - {type: Accepted, status: 'True', reason: Accepted}
      - {type: Programmed, status: 'True', reason: Programmed}
    listeners:
      - name: https
        conditions:
          - {type: Programmed, status: 'False', reason: Invalid}
          - {type: ResolvedRefs, status: 'False', reason: InvalidCertificateRef, message: 'invalid certificate reference
              /Secret/tls., secret shop/tls not found'}
---
name: an unusable Secret is no absent one
want:
  status: Degraded
  missing: []
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: a, namespace: shop}
  spec:
    listeners:
      - name: https
        tls:
          certificateRefs:
            - {name: tls}
  status:
    conditions:
      - {type: Accepted, status: 'True', reason: Accepted}
      - {type: Programmed, status: 'True', reason: Programmed}
    listeners:
      - name: https
        conditions:
          - {type: Programmed, status: 'False', reason: Invalid}
          - {type: ResolvedRefs, status: 'False', reason: InvalidCertificateRef, message: Secret shop/tls must contain
              tls.crt and tls.key.}
---
name: its first certificate is being issued
want:
  status: Progressing
  missing: []
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: a, namespace: shop}
  spec:
    listeners:
      - name: https
        tls:
          certificateRefs:
            - {name: tls}
  status:
    conditions:
      - {type: Accepted, status: 'True', reason: Accepted}
      - {type: Programmed, status: 'True', reason: Programmed}
    listeners:
      - name: https
        conditions:
          - {type: Programmed, status: 'False', reason: Invalid}
          - {type: ResolvedRefs, status: 'False', reason: InvalidCertificateRef, message: 'certificate refs 0: Secret
              shop/tls does not exist.'}
context:
  - apiVersion: cert-manager.io/v1
    kind: Certificate
    metadata: {name: tls, namespace: shop, creationTimestamp: '2026-03-01T11:58:00Z'}
    spec: {secretName: tls}
    status:
      conditions:
        - {type: Ready, status: 'False', reason: DoesNotExist}
        - {type: Issuing, status: 'True', reason: DoesNotExist}
---
name: its certificate never comes
want:
  status: Degraded
  missing: []
  rootCauses: [Certificate/tls]
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: a, namespace: shop}
  spec:
    listeners:
      - name: https
        tls:
          certificateRefs:
            - {name: tls}
  status:
    conditions:
      - {type: Accepted, status: 'True', reason: Accepted}
      - {type: Programmed, status: 'True', reason: Programmed}
    listeners:
      - name: https
        conditions:
          - {type: Programmed, status: 'False', reason: Invalid}
          - {type: ResolvedRefs, status: 'False', reason: InvalidCertificateRef, message: 'certificate refs 0: Secret
              shop/tls does not exist.'}
context:
  - apiVersion: cert-manager.io/v1
    kind: Certificate
    metadata: {name: tls, namespace: shop, creationTimestamp: '2026-03-01T11:00:00Z'}
    spec: {secretName: tls}
    status:
      conditions:
        - {type: Ready, status: 'False', reason: DoesNotExist}
        - {type: Issuing, status: 'True', reason: DoesNotExist}
---
name: another listener has a fault of its own
want: {status: Degraded}
now: '2026-03-01T12:00:00Z'
object:
  apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: a, namespace: shop}
  spec:
    listeners:
      - name: https
        tls:
          certificateRefs:
            - {name: tls}
  status:
    conditions:
      - {type: Accepted, status: 'True', reason: Accepted}
      - {type: Programmed, status: 'True', reason: Programmed}
    listeners:
      - name: https
        conditions:
          - {type: Programmed, status: 'False', reason: Invalid}
          - {type: ResolvedRefs, status: 'False', reason: InvalidCertificateRef, message: 'certificate refs 0: Secret
              shop/tls does not exist.'}
      - name: admin
        conditions:
          - {type: Programmed, status: 'False', reason: Invalid}
          - {type: ResolvedRefs, status: 'False', reason: InvalidCertificateRef, message: the certificate is malformed}
context:
  - apiVersion: cert-manager.io/v1
    kind: Certificate
    metadata: {name: tls, namespace: shop, creationTimestamp: '2026-03-01T11:58:00Z'}
    spec: {secretName: tls}
    status:
      conditions:
        - {type: Ready, status: 'False', reason: DoesNotExist}
        - {type: Issuing, status: 'True', reason: DoesNotExist}
