name: its webhook serves
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: widgets.example.com}
  spec:
    group: example.com
    names: {kind: Widget}
    versions: [{name: v1, served: true}, {name: v2, served: true}]
    conversion: {strategy: Webhook, webhook: {clientConfig: {service: {namespace: tools, name: guard}}}}
  status:
    storedVersions: [v1]
    conditions: [{type: Established, status: "True"}, {type: NamesAccepted, status: "True"}]
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: guard, namespace: tools}
    spec: {selector: {app: guard}, ports: [{port: 443}]}
    status: {}
  - apiVersion: v1
    kind: Endpoints
    metadata: {name: guard, namespace: tools}
    subsets: [{addresses: [{ip: 10.0.0.1}]}]
---
name: its Service is gone
want: {status: Degraded, reason: ConversionUnavailable, missing: [Service/guard]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: widgets.example.com}
  spec:
    group: example.com
    names: {kind: Widget}
    versions: [{name: v1, served: true}, {name: v2, served: true}]
    conversion: {strategy: Webhook, webhook: {clientConfig: {service: {namespace: tools, name: guard}}}}
  status:
    storedVersions: [v1]
    conditions: [{type: Established, status: "True"}, {type: NamesAccepted, status: "True"}]
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: other, namespace: tools}
    spec: {selector: {app: other}, ports: [{port: 443}]}
    status: {}
---
name: its pod crashes
want: {status: Degraded, rootCauses: [Pod/guard-1]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: widgets.example.com}
  spec:
    group: example.com
    names: {kind: Widget}
    versions: [{name: v1, served: true}, {name: v2, served: true}]
    conversion: {strategy: Webhook, webhook: {clientConfig: {service: {namespace: tools, name: guard}}}}
  status:
    storedVersions: [v1]
    conditions: [{type: Established, status: "True"}, {type: NamesAccepted, status: "True"}]
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: guard, namespace: tools}
    spec: {selector: {app: guard}, ports: [{port: 443}]}
    status: {}
  - apiVersion: v1
    kind: Pod
    metadata: {name: guard-1, namespace: tools, labels: {app: guard}}
    status:
      phase: Running
      conditions: [{type: Ready, status: "False"}]
      containerStatuses: [{name: a, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]
---
name: Events show a bad certificate
want: {status: Degraded, message: unknown authority}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: widgets.example.com}
  spec:
    group: example.com
    names: {kind: Widget}
    versions: [{name: v1, served: true}, {name: v2, served: true}]
    conversion: {strategy: Webhook, webhook: {clientConfig: {service: {namespace: tools, name: guard}}}}
  status:
    storedVersions: [v1]
    conditions: [{type: Established, status: "True"}, {type: NamesAccepted, status: "True"}]
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: guard, namespace: tools}
    spec: {selector: {app: guard}, ports: [{port: 443}]}
    status: {}
  - apiVersion: v1
    kind: Endpoints
    metadata: {name: guard, namespace: tools}
    subsets: [{addresses: [{ip: 10.0.0.1}]}]
  - {apiVersion: batch/v1, kind: Job, metadata: {name: migrate, namespace: app}, status: {ready: 0}}
  - apiVersion: v1
    kind: Event
    metadata: {name: migrate.failed, namespace: app}
    involvedObject: {apiVersion: batch/v1, kind: Job, name: migrate, namespace: app}
    type: Warning
    reason: Failed
    message: 'conversion webhook for example.com/v1, Kind=Widget failed: Post "https://guard.tools.svc:443/convert": x509: certificate signed by unknown authority'
    count: 5
    lastTimestamp: '2026-03-02T11:58:00Z'
---
name: with one version the webhook is never called
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: widgets.example.com}
  spec:
    group: example.com
    names: {kind: Widget}
    versions: [{name: v1, served: true}, {name: v2, served: false}]
    conversion: {strategy: Webhook, webhook: {clientConfig: {service: {namespace: tools, name: guard}}}}
  status:
    storedVersions: [v1]
    conditions: [{type: Established, status: "True"}, {type: NamesAccepted, status: "True"}]
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: other, namespace: tools}
    spec: {selector: {app: other}, ports: [{port: 443}]}
    status: {}
