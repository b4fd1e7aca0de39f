name: available
want: {status: Healthy}
object:
  apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata: {name: v1beta1.metrics.k8s.io}
  spec: {service: {namespace: app, name: web}}
  status: {conditions: [{type: Available, status: "True", reason: Passed}]}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata: {name: v1.example.com}
---
name: its server is starting
want: {status: Progressing, reason: MissingEndpoints}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata: {name: v1beta1.metrics.k8s.io}
  spec: {service: {namespace: app, name: web}}
  status:
    conditions:
      - {type: Available, status: "False", reason: MissingEndpoints, lastTransitionTime: "2026-03-02T11:59:00Z"}
---
name: unreachable for too long
want: {status: Degraded, reason: FailedDiscoveryCheck, impact: down}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata: {name: v1beta1.metrics.k8s.io}
  spec: {service: {namespace: app, name: web}}
  status:
    conditions:
      - {type: Available, status: "False", reason: FailedDiscoveryCheck, lastTransitionTime: "2026-03-02T11:48:20Z"}
---
name: its Service was uninstalled
want: {status: Degraded, rootCauses: [Service/web]}
object:
  apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata: {name: v1beta1.metrics.k8s.io}
  spec: {service: {namespace: app, name: web}}
  status: {conditions: [{type: Available, status: "False", reason: ServiceNotFound}]}
---
name: its pod crashes
want: {status: Degraded, rootCauses: [Pod/web-1]}
object:
  apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata: {name: v1beta1.metrics.k8s.io}
  spec: {service: {namespace: app, name: web}}
  status: {conditions: [{type: Available, status: "False", reason: MissingEndpoints}]}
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
