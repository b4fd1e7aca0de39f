name: an address and a serving backend
want: {status: Healthy}
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: app}
  spec: {rules: [{http: {paths: [{backend: {service: {name: web, port: {number: 80}}}}]}}]}
  status: {loadBalancer: {ingress: [{ip: "192.0.2.1"}]}}
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: web, namespace: app}
    spec: {selector: {app: web}, ports: [{name: http, port: 80, targetPort: 8080}]}
    status: {loadBalancer: {}}
  - {apiVersion: v1, kind: Endpoints, metadata: {name: web, namespace: app}, subsets: [{addresses: [{ip: "10.0.0.1"}]}]}
---
name: a port by its name
want: {status: Healthy}
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: app}
  spec: {rules: [{http: {paths: [{backend: {service: {name: web, port: {name: http}}}}]}}]}
  status: {loadBalancer: {ingress: [{ip: "192.0.2.1"}]}}
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: web, namespace: app}
    spec: {selector: {app: web}, ports: [{name: http, port: 80, targetPort: 8080}]}
    status: {loadBalancer: {}}
  - {apiVersion: v1, kind: Endpoints, metadata: {name: web, namespace: app}, subsets: [{addresses: [{ip: "10.0.0.1"}]}]}
---
name: no status
want: {status: Progressing, reason: AddressPending}
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: app}
  spec: {rules: [{http: {paths: [{backend: {service: {name: web, port: {number: 80}}}}]}}]}
---
name: its controller refuses it
want: {status: Degraded, reason: FailedBuildModel}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: app}
  spec: {rules: [{http: {paths: [{backend: {service: {name: web, port: {number: 80}}}}]}}]}
  status: {loadBalancer: {}}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: failedbuildmodel-20, namespace: app}
    involvedObject: {kind: Ingress, namespace: app, name: web}
    type: Warning
    reason: FailedBuildModel
    message: no certificate
    lastTimestamp: "2026-03-02T11:59:40Z"
---
name: the Service has no such port
want: {status: Degraded, reason: BackendPortNotFound, message: no port 8080}
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: app}
  spec: {rules: [{http: {paths: [{backend: {service: {name: web, port: {number: 8080}}}}]}}]}
  status: {loadBalancer: {ingress: [{ip: "192.0.2.1"}]}}
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: web, namespace: app}
    spec: {selector: {app: web}, ports: [{name: http, port: 80, targetPort: 8080}]}
    status: {loadBalancer: {}}
  - {apiVersion: v1, kind: Endpoints, metadata: {name: web, namespace: app}, subsets: [{addresses: [{ip: "10.0.0.1"}]}]}
---
name: "the backend's pod crashes"
want: {status: Degraded, impact: down, rootCauses: [Pod/web-1]}
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: app}
  spec: {rules: [{http: {paths: [{backend: {service: {name: web, port: {number: 80}}}}]}}]}
  status: {loadBalancer: {ingress: [{ip: "192.0.2.1"}]}}
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: web, namespace: app}
    spec: {selector: {app: web}}
    status: {loadBalancer: {}}
  - apiVersion: v1
    kind: Pod
    metadata: {name: web-1, namespace: app, labels: {app: web}}
    status: {phase: Running, containerStatuses: [{name: web, state: {waiting: {reason: CrashLoopBackOff}}}]}
---
name: the backend is scaled to zero
want: {status: Healthy}
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: app}
  spec: {rules: [{http: {paths: [{backend: {service: {name: web, port: {number: 80}}}}]}}]}
  status: {loadBalancer: {ingress: [{ip: "192.0.2.1"}]}}
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: web, namespace: app}
    spec: {selector: {app: web}}
    status: {loadBalancer: {}}
  - {apiVersion: v1, kind: Endpoints, metadata: {name: web, namespace: app}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: app, generation: 2}
    spec: {replicas: 0, template: {metadata: {labels: {app: web}}}}
    status: {observedGeneration: 2, replicas: 0, updatedReplicas: 0, availableReplicas: 0}
---
name: the lack of a Service in a List proves nothing
want: {status: Healthy, note: not in this dump}
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: app}
  spec: {rules: [{http: {paths: [{backend: {service: {name: web, port: {number: 80}}}}]}}]}
  status: {loadBalancer: {ingress: [{ip: "192.0.2.1"}]}}
context:
  - {apiVersion: v1, kind: Service, metadata: {name: shop, namespace: app}, status: {}}
---
name: the lack of a Service in a bundle does
want: {status: Degraded, missing: [Service/web]}
collected: [Service]
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: app}
  spec: {rules: [{http: {paths: [{backend: {service: {name: web, port: {number: 80}}}}]}}]}
  status: {loadBalancer: {ingress: [{ip: "192.0.2.1"}]}}
---
name: an action in an annotation is no Service
want: {status: Healthy, missing: []}
collected: [Service]
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: app}
  spec: {rules: [{http: {paths: [{backend: {service: {name: web, port: {name: use-annotation}}}}]}}]}
  status: {loadBalancer: {ingress: [{ip: "192.0.2.1"}]}}
---
name: a backend in the old form
want: {status: Degraded, missing: [Service/web]}
collected: [Service]
object:
  apiVersion: extensions/v1beta1
  kind: Ingress
  metadata: {name: web, namespace: app}
  spec: {backend: {serviceName: web, servicePort: 80}}
  status: {loadBalancer: {ingress: [{}]}}
---
name: it keeps its old address while every reconcile fails
want: {status: Degraded, reason: FailedDeployModel, impact: partial}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: app, creationTimestamp: '2026-03-02T09:00:00Z'}
  status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: web.faileddeploymodel, namespace: app}
    involvedObject: {apiVersion: networking.k8s.io/v1, kind: Ingress, name: web, namespace: app}
    type: Warning
    reason: FailedDeployModel
    message: Failed deploy model due to ValidationError
    count: 5
    lastTimestamp: '2026-03-02T11:58:00Z'
---
name: a later reconcile succeeded
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: app, creationTimestamp: '2026-03-02T09:00:00Z'}
  status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: web.faileddeploymodel, namespace: app}
    involvedObject: {apiVersion: networking.k8s.io/v1, kind: Ingress, name: web, namespace: app}
    type: Warning
    reason: FailedDeployModel
    message: Failed deploy model due to ValidationError
    count: 5
    lastTimestamp: '2026-03-02T11:58:00Z'
  - apiVersion: v1
    kind: Event
    metadata: {name: web.successfullyreconciled, namespace: app}
    involvedObject: {apiVersion: networking.k8s.io/v1, kind: Ingress, name: web, namespace: app}
    type: Normal
    reason: SuccessfullyReconciled
    message: ok
    count: 5
    lastTimestamp: '2026-03-02T11:59:00Z'
---
name: GKE keeps failing to sync it
want: {status: Degraded, reason: Sync}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: app, creationTimestamp: '2026-03-02T09:00:00Z'}
  status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: web.sync, namespace: app}
    involvedObject: {apiVersion: networking.k8s.io/v1, kind: Ingress, name: web, namespace: app}
    type: Warning
    reason: Sync
    message: Error syncing to GCP
    count: 5
    lastTimestamp: '2026-03-02T11:58:00Z'
---
name: GKE failed once
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: app, creationTimestamp: '2026-03-02T09:00:00Z'}
  status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: web.sync, namespace: app}
    involvedObject: {apiVersion: networking.k8s.io/v1, kind: Ingress, name: web, namespace: app}
    type: Warning
    reason: Sync
    message: Error syncing to GCP
    count: 1
    lastTimestamp: '2026-03-02T11:58:00Z'
---
name: GKE has tried since without an error
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: app, creationTimestamp: '2026-03-02T09:00:00Z'}
  status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: web.sync, namespace: app}
    involvedObject: {apiVersion: networking.k8s.io/v1, kind: Ingress, name: web, namespace: app}
    type: Warning
    reason: Sync
    message: Error syncing to GCP
    count: 5
    lastTimestamp: '2026-03-02T11:45:00Z'
  - apiVersion: v1
    kind: Event
    metadata: {name: web.2, namespace: app}
    involvedObject: {apiVersion: networking.k8s.io/v1, kind: Ingress, name: web, namespace: app}
    type: Normal
    reason: Sync
    message: Scheduled for sync
    count: 5
    lastTimestamp: '2026-03-02T11:58:00Z'
---
name: its class is not among those listed, and nobody has answered for hours
want: {status: Degraded, missing: [IngressClass/public]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: app, creationTimestamp: '2026-03-02T09:00:00Z'}
  status: {loadBalancer: {}}
  spec: {ingressClassName: public}
context: [{apiVersion: networking.k8s.io/v1, kind: IngressClass, metadata: {name: nginx}}]
---
name: its class is not among those listed, and it is new
want: {status: Progressing, message: class public}
now: '2026-03-02T09:01:00Z'
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: app, creationTimestamp: '2026-03-02T09:00:00Z'}
  status: {loadBalancer: {}}
  spec: {ingressClassName: public}
context: [{apiVersion: networking.k8s.io/v1, kind: IngressClass, metadata: {name: nginx}}]
---
name: its class is known to be absent
want: {status: Degraded, missing: [IngressClass/public]}
now: '2026-03-02T09:01:00Z'
collected: [IngressClass.networking.k8s.io]
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: app, creationTimestamp: '2026-03-02T09:00:00Z'}
  status: {loadBalancer: {}}
  spec: {ingressClassName: public}
---
name: a controller serves it without an IngressClass
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
collected: [IngressClass.networking.k8s.io]
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: app, creationTimestamp: '2026-03-02T09:00:00Z'}
  status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
  spec: {ingressClassName: public}
---
name: it names no class, and there is no default
want: {status: Degraded, message: no IngressClass is the default}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: app, creationTimestamp: '2026-03-02T09:00:00Z'}
  status: {loadBalancer: {}}
context: [{apiVersion: networking.k8s.io/v1, kind: IngressClass, metadata: {name: nginx}}]
---
name: it names no class, and there is a default
want: {status: Progressing}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: app, creationTimestamp: '2026-03-02T09:00:00Z'}
  status: {loadBalancer: {}}
context:
  - apiVersion: networking.k8s.io/v1
    kind: IngressClass
    metadata: {name: nginx, annotations: {ingressclass.kubernetes.io/is-default-class: 'true'}}
---
name: NGINX rejects it after it had applied it with a warning
want: {status: Degraded}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: app}
  status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: rejected, namespace: app}
    involvedObject: {apiVersion: networking.k8s.io/v1, kind: Ingress, name: web, namespace: app}
    type: Warning
    reason: Rejected
    message: All hosts are taken by other resources
    lastTimestamp: '2026-03-02T11:55:00Z'
  - apiVersion: v1
    kind: Event
    metadata: {name: applied, namespace: app}
    involvedObject: {apiVersion: networking.k8s.io/v1, kind: Ingress, name: web, namespace: app}
    type: Warning
    reason: AddedOrUpdatedWithWarning
    message: Configuration for app/web was added or updated with warning(s)
    lastTimestamp: '2026-03-02T11:50:00Z'
---
name: NGINX has since applied it with a warning
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: app}
  status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: rejected, namespace: app}
    involvedObject: {apiVersion: networking.k8s.io/v1, kind: Ingress, name: web, namespace: app}
    type: Warning
    reason: Rejected
    message: All hosts are taken by other resources
    lastTimestamp: '2026-03-02T11:55:00Z'
  - apiVersion: v1
    kind: Event
    metadata: {name: applied, namespace: app}
    involvedObject: {apiVersion: networking.k8s.io/v1, kind: Ingress, name: web, namespace: app}
    type: Warning
    reason: AddedOrUpdatedWithWarning
    message: Configuration for app/web was added or updated with warning(s)
    lastTimestamp: '2026-03-02T11:58:00Z'
