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
