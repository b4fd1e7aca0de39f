name: its Secret is there
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
collected: [Secret]
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: app, creationTimestamp: '2026-03-02T09:00:00Z'}
  status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
  spec: {tls: [{secretName: tls}]}
context: [{apiVersion: v1, kind: Secret, metadata: {name: tls, namespace: app}}]
---
name: its Secret is known to be absent
want: {status: Degraded, missing: [Secret/tls]}
now: '2026-03-02T12:00:00Z'
collected: [Secret]
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: app, creationTimestamp: '2026-03-02T09:00:00Z'}
  status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
  spec: {tls: [{secretName: tls}]}
---
name: its Secret seems absent
want: {status: Healthy, note: TLS Secret tls}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: app, creationTimestamp: '2026-03-02T09:00:00Z'}
  status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
  spec: {tls: [{secretName: tls}]}
context: [{apiVersion: v1, kind: Secret, metadata: {name: other, namespace: app}}]
---
name: the dump has no Secrets
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: app, creationTimestamp: '2026-03-02T09:00:00Z'}
  status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
  spec: {tls: [{secretName: tls}]}
---
name: cert-manager is to write it
want: {status: Progressing, reason: TLSSecretPending, missing: []}
now: '2026-03-02T12:00:00Z'
collected: [Secret]
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: web
    namespace: app
    creationTimestamp: '2026-03-02T09:00:00Z'
    annotations: {cert-manager.io/issuer: ca}
  status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
  spec: {tls: [{secretName: tls}]}
---
name: its Certificate is not ready
want: {status: Progressing, rootCauses: [Certificate/web]}
now: '2026-03-02T12:00:00Z'
collected: [Secret]
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: app, creationTimestamp: '2026-03-02T09:00:00Z'}
  status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
  spec: {tls: [{secretName: tls}]}
context:
  - apiVersion: cert-manager.io/v1
    kind: Certificate
    metadata: {name: web, namespace: app}
    spec: {secretName: tls}
---
name: the load balancer has its certificate from the cloud
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
collected: [Secret]
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: app, creationTimestamp: '2026-03-02T09:00:00Z'}
  status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
  spec: {tls: [{secretName: tls}], ingressClassName: alb}
