name: a ready endpoint
want: {status: Healthy, reason: Serving}
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}}
  status: {loadBalancer: {}}
context:
  - {apiVersion: v1, kind: Endpoints, metadata: {name: web, namespace: app}, subsets: [{addresses: [{ip: "10.0.0.1"}]}]}
---
name: a ready endpoint in a slice
want: {status: Healthy, reason: Serving}
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}}
  status: {loadBalancer: {}}
context:
  - apiVersion: discovery.k8s.io/v1
    kind: EndpointSlice
    metadata: {name: web-a, namespace: app, labels: {kubernetes.io/service-name: web}}
    endpoints: [{conditions: {ready: true}}]
    ports: [{port: 80}]
---
name: a headless Service needs no ports
want: {status: Healthy, reason: Serving}
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}, clusterIP: None}
  status: {loadBalancer: {}}
context:
  - apiVersion: discovery.k8s.io/v1
    kind: EndpointSlice
    metadata: {name: web-a, namespace: app, labels: {kubernetes.io/service-name: web}}
    endpoints: [{conditions: {ready: true}}]
---
name: "a ready pod, and no endpoints in the dump"
want: {status: Healthy, reason: Serving}
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}}
  status: {loadBalancer: {}}
context:
  - apiVersion: v1
    kind: Pod
    metadata: {name: web-1, namespace: app, labels: {app: web}}
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
name: "no status, which most Services never get"
want: {status: Healthy, reason: Accepted}
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}, clusterIP: "10.96.0.9"}
---
name: a manifest that never was in a cluster
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}}
---
name: without a selector it needs no endpoints
want: {status: Healthy}
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {type: ExternalName}
  status: {}
context:
  - {apiVersion: v1, kind: Endpoints, metadata: {name: web, namespace: app}}
---
name: the lack of pods in a List proves nothing
want: {status: Healthy, note: in this dump}
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}}
  status: {loadBalancer: {}}
context:
  - apiVersion: v1
    kind: Pod
    metadata: {name: web-1, namespace: app}
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
name: its Endpoints are empty
want: {status: Degraded, reason: SelectorMatchesNoPod, impact: down}
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}}
  status: {loadBalancer: {}}
context:
  - {apiVersion: v1, kind: Endpoints, metadata: {name: web, namespace: app}}
---
name: a bundle has no such pod
want: {status: Degraded, message: app=web}
collected: [Pod]
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}}
  status: {loadBalancer: {}}
---
name: "an operator's Service for a vacant role"
want: {status: Healthy, note: matches no running pod}
object:
  apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: app
    ownerReferences: [{apiVersion: example.com/v1, kind: Pipeline, name: nightly, controller: true}]
  spec: {selector: {app: web}}
  status: {loadBalancer: {}}
context:
  - {apiVersion: v1, kind: Endpoints, metadata: {name: web, namespace: app}}
---
name: an empty headless Service
want: {status: Healthy, note: matches no running pod}
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}, clusterIP: None}
  status: {loadBalancer: {}}
context:
  - {apiVersion: v1, kind: Endpoints, metadata: {name: web, namespace: app}}
---
name: no endpoint is ready
want: {status: Progressing, reason: NoReadyEndpoints}
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}}
  status: {loadBalancer: {}}
context:
  - apiVersion: discovery.k8s.io/v1
    kind: EndpointSlice
    metadata: {name: web-a, namespace: app, labels: {kubernetes.io/service-name: web}}
    endpoints: [{conditions: {ready: false}}]
    ports: [{port: 80}]
---
name: its only pod crashes
want: {status: Degraded, rootCauses: [Pod/web-1]}
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}}
  status: {loadBalancer: {}}
context:
  - apiVersion: v1
    kind: Pod
    metadata: {name: web-1, namespace: app, labels: {app: web}}
    status: {phase: Running, containerStatuses: [{name: web, state: {waiting: {reason: CrashLoopBackOff}}}]}
---
name: it publishes pods that are not ready
want: {status: Healthy}
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}, publishNotReadyAddresses: true}
  status: {loadBalancer: {}}
context:
  - apiVersion: v1
    kind: Pod
    metadata: {name: web-1, namespace: app, labels: {app: web}}
    status: {phase: Running, containerStatuses: [{name: web, state: {waiting: {reason: CrashLoopBackOff}}}]}
---
name: its workload can create no pod
want: {status: Degraded, rootCauses: [Deployment/web]}
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}}
  status: {loadBalancer: {}}
context:
  - {apiVersion: v1, kind: Endpoints, metadata: {name: web, namespace: app}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: app, generation: 2}
    spec: {replicas: 1, template: {metadata: {labels: {app: web}}}}
    status:
      observedGeneration: 2
      replicas: 0
      updatedReplicas: 0
      availableReplicas: 0
      conditions: [{type: ReplicaFailure, status: "True", reason: FailedCreate, message: denied}]
---
name: its workload is scaled to zero
want: {status: Suspended, reason: ScaledToZero}
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}}
  status: {loadBalancer: {}}
context:
  - {apiVersion: v1, kind: Endpoints, metadata: {name: web, namespace: app}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: app, generation: 2}
    spec: {replicas: 0, template: {metadata: {labels: {app: web}}}}
    status: {observedGeneration: 2, replicas: 0, updatedReplicas: 0, availableReplicas: 0}
---
name: its DaemonSet selects no node
want: {status: Suspended}
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}}
  status: {loadBalancer: {}}
context:
  - {apiVersion: v1, kind: Endpoints, metadata: {name: web, namespace: app}}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent, namespace: app, generation: 1}
    spec: {template: {metadata: {labels: {app: web}}}}
    status:
      observedGeneration: 1
      desiredNumberScheduled: 0
      currentNumberScheduled: 0
      updatedNumberScheduled: 0
      numberAvailable: 0
---
name: no pod has the named port
want: {status: Degraded, reason: TargetPortNotFound, message: named http}
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}, ports: [{port: 80, targetPort: http}]}
  status: {loadBalancer: {}}
context:
  - apiVersion: discovery.k8s.io/v1
    kind: EndpointSlice
    metadata: {name: web-a, namespace: app, labels: {kubernetes.io/service-name: web}}
    endpoints: [{conditions: {ready: true}}]
  - apiVersion: v1
    kind: Pod
    metadata: {name: web-1, namespace: app, labels: {app: web}}
    spec: {containers: [{name: web, ports: [{name: web}]}]}
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
name: "the named port is there, and the pod is not ready"
want: {status: Progressing, reason: NoReadyEndpoints}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}, ports: [{port: 80, targetPort: http}]}
  status: {loadBalancer: {}}
context:
  - apiVersion: discovery.k8s.io/v1
    kind: EndpointSlice
    metadata: {name: web-a, namespace: app, labels: {kubernetes.io/service-name: web}}
    endpoints: [{conditions: {ready: false}}]
    ports: [{port: 80}]
  - apiVersion: v1
    kind: Pod
    metadata: {name: web-1, namespace: app, labels: {app: web}}
    spec: {containers: [{name: web, ports: [{name: http}]}]}
    status:
      phase: Running
      conditions:
        - {type: Ready, status: "False", reason: ContainersNotReady, lastTransitionTime: "2026-03-02T11:59:00Z"}
---
name: a load balancer with an address
want: {status: Healthy}
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}, type: LoadBalancer}
  status: {loadBalancer: {ingress: [{ip: "192.0.2.1"}]}}
context:
  - {apiVersion: v1, kind: Endpoints, metadata: {name: web, namespace: app}, subsets: [{addresses: [{ip: "10.0.0.1"}]}]}
---
name: a load balancer may take an hour
want: {status: Progressing, reason: LoadBalancerPending}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app, creationTimestamp: "2026-03-02T11:00:00Z"}
  spec: {selector: {app: web}, type: LoadBalancer}
  status: {loadBalancer: {}}
context:
  - {apiVersion: v1, kind: Endpoints, metadata: {name: web, namespace: app}, subsets: [{addresses: [{ip: "10.0.0.1"}]}]}
---
name: "the cloud refuses, and a new attempt has begun"
want: {status: Degraded, reason: SyncLoadBalancerFailed}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}, type: LoadBalancer}
  status: {loadBalancer: {}}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: syncloadbalancerfailed-60, namespace: app}
    involvedObject: {kind: Service, namespace: app, name: web}
    type: Warning
    reason: SyncLoadBalancerFailed
    message: no subnet
    lastTimestamp: "2026-03-02T11:59:00Z"
  - apiVersion: v1
    kind: Event
    metadata: {name: ensuringloadbalancer-5, namespace: app}
    involvedObject: {kind: Service, namespace: app, name: web}
    type: Normal
    reason: EnsuringLoadBalancer
    message: trying
    lastTimestamp: "2026-03-02T11:59:55Z"
---
name: its endpoints are ready and have no port
want: {status: Degraded, reason: TargetPortNotFound}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}, ports: [{port: 80, targetPort: http}]}
  status: {}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: web-1
      namespace: app
      labels: {app: web}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    spec: {containers: [{name: a, image: 'web:1', ports: [{name: http, containerPort: 8080}]}]}
  - apiVersion: discovery.k8s.io/v1
    kind: EndpointSlice
    metadata: {name: web-1, namespace: app, labels: {kubernetes.io/service-name: web}}
    endpoints: [{conditions: {ready: true}}]
---
name: its endpoints have the named port
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app}
  spec: {selector: {app: web}, ports: [{port: 80, targetPort: http}]}
  status: {}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: web-1
      namespace: app
      labels: {app: web}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    spec: {containers: [{name: a, image: 'web:1', ports: [{name: http, containerPort: 8080}]}]}
  - apiVersion: discovery.k8s.io/v1
    kind: EndpointSlice
    metadata: {name: web-1, namespace: app, labels: {kubernetes.io/service-name: web}}
    endpoints: [{conditions: {ready: true}}]
    ports: [{port: 8080}]
---
name: externalIPs serve a LoadBalancer
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app, creationTimestamp: '2026-03-02T09:00:00Z'}
  spec: {selector: {app: web}, ports: [{port: 443}], type: LoadBalancer, externalIPs: [192.0.2.10]}
  status: {}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: web-1
      namespace: app
      labels: {app: web}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    spec: {containers: [{name: a, image: 'web:1', ports: [{name: http, containerPort: 8080}]}]}
---
name: nobody serves its loadBalancerClass
want: {status: Degraded, message: example.com/lb}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app, creationTimestamp: '2026-03-02T09:00:00Z'}
  spec: {selector: {app: web}, ports: [{port: 443}], type: LoadBalancer, loadBalancerClass: example.com/lb}
  status: {}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: web-1
      namespace: app
      labels: {app: web}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    spec: {containers: [{name: a, image: 'web:1', ports: [{name: http, containerPort: 8080}]}]}
---
name: the controller of its class is at work
want: {status: Progressing}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: app, creationTimestamp: '2026-03-02T09:00:00Z', finalizers: [example.com/lb]}
  spec: {selector: {app: web}, ports: [{port: 443}], type: LoadBalancer, loadBalancerClass: example.com/lb}
  status: {}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: web-1
      namespace: app
      labels: {app: web}
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
    spec: {containers: [{name: a, image: 'web:1', ports: [{name: http, containerPort: 8080}]}]}
---
name: it keeps its address while every update is refused
want: {status: Degraded, reason: SyncLoadBalancerFailed}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: v1
  kind: Service
  metadata: {name: a, namespace: shop}
  spec: {type: LoadBalancer}
  status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.1, namespace: shop}
    involvedObject: {kind: Service, namespace: shop, name: a}
    type: Warning
    reason: SyncLoadBalancerFailed
    message: no such certificate
    lastTimestamp: "2026-03-01T11:59:00Z"
    count: 5
---
name: one call to the cloud failed
want: {status: Healthy}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: v1
  kind: Service
  metadata: {name: a, namespace: shop}
  spec: {type: LoadBalancer}
  status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.1, namespace: shop}
    involvedObject: {kind: Service, namespace: shop, name: a}
    type: Warning
    reason: SyncLoadBalancerFailed
    message: throttled
    lastTimestamp: "2026-03-01T11:59:00Z"
---
name: an update has succeeded since the refusals
want: {status: Healthy}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: v1
  kind: Service
  metadata: {name: a, namespace: shop}
  spec: {type: LoadBalancer}
  status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: a.1, namespace: shop}
    involvedObject: {kind: Service, namespace: shop, name: a}
    type: Warning
    reason: SyncLoadBalancerFailed
    message: throttled
    lastTimestamp: "2026-03-01T11:50:00Z"
    count: 5
  - apiVersion: v1
    kind: Event
    metadata: {name: a.2, namespace: shop}
    involvedObject: {kind: Service, namespace: shop, name: a}
    type: Normal
    reason: EnsuredLoadBalancer
    message: done
    lastTimestamp: "2026-03-01T11:59:00Z"
---
name: no Cilium pool has an address for it
want: {status: Degraded, message: no pool matches}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: v1
  kind: Service
  metadata: {name: a, namespace: shop, creationTimestamp: "2026-03-01T11:30:00Z"}
  spec: {type: LoadBalancer}
  status:
    conditions: [{type: cilium.io/IPAMRequestSatisfied, status: "False", reason: no_pool, message: no pool matches}]
---
name: its Cilium pool may be on its way
want: {status: Progressing}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: v1
  kind: Service
  metadata: {name: a, namespace: shop, creationTimestamp: "2026-03-01T11:58:00Z"}
  spec: {type: LoadBalancer}
  status:
    conditions: [{type: cilium.io/IPAMRequestSatisfied, status: "False", reason: no_pool, message: no pool matches}]
