name: a condition names the webhook
want: {status: Degraded, rootCauses: [ValidatingWebhookConfiguration/guard]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: example.org/v1
  kind: Gadget
  metadata: {name: a, namespace: app}
  status:
    conditions:
      - type: Ready
        status: "False"
        reason: ApplyFailed
        message: 'Internal error occurred: failed calling webhook "guard.example.com": failed to call webhook: Post "https://guard.tools.svc:443/admit": tls: failed to verify certificate: x509: certificate has expired'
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
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: guard}
    webhooks:
      - name: guard.example.com
        clientConfig: {service: {namespace: tools, name: guard}}
        rules: [{resources: [pods]}]
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: twin}
    webhooks:
      - name: guard.example.com
        clientConfig: {service: {namespace: canary, name: guard}}
        rules: [{resources: [pods]}]
---
name: an Event names the webhook
want: {status: Degraded, rootCauses: [ValidatingWebhookConfiguration/guard]}
now: '2026-03-02T12:00:00Z'
object: {apiVersion: batch/v1, kind: Job, metadata: {name: migrate, namespace: app}, status: {ready: 0}}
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
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: guard}
    webhooks:
      - name: guard.example.com
        clientConfig: {service: {namespace: tools, name: guard}}
        rules: [{resources: [pods]}]
  - apiVersion: v1
    kind: Event
    metadata: {name: migrate.failedcreate, namespace: app}
    involvedObject: {apiVersion: batch/v1, kind: Job, name: migrate, namespace: app}
    type: Warning
    reason: FailedCreate
    message: 'Internal error occurred: failed calling webhook "guard.example.com": failed to call webhook: Post "https://guard.tools.svc:443/admit": tls: failed to verify certificate: x509: certificate has expired'
    count: 5
    lastTimestamp: '2026-03-02T11:58:00Z'
---
name: the cause is the webhook's own
want: {status: Degraded, rootCauses: [Pod/guard-1]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: example.org/v1
  kind: Gadget
  metadata: {name: a, namespace: app}
  status:
    conditions:
      - type: Ready
        status: "False"
        reason: ApplyFailed
        message: 'Internal error occurred: failed calling webhook "guard.example.com": failed to call webhook: Post "https://guard.tools.svc:443/admit": no endpoints available'
context:
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: guard}
    webhooks:
      - name: guard.example.com
        clientConfig: {service: {namespace: tools, name: guard}}
        rules: [{resources: [pods]}]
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
name: without the configuration, its Service stands for it
want: {status: Degraded, rootCauses: [Service/guard]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: example.org/v1
  kind: Gadget
  metadata: {name: a, namespace: app}
  status:
    conditions:
      - type: Ready
        status: "False"
        reason: ApplyFailed
        message: 'Internal error occurred: failed calling webhook "guard.example.com": failed to call webhook: Post "https://guard.tools.svc:443/admit": tls: failed to verify certificate: x509: certificate has expired'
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
name: a condition names a conversion
want: {status: Degraded, rootCauses: [CustomResourceDefinition/widgets.example.com]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: example.org/v1
  kind: Gadget
  metadata: {name: a, namespace: app}
  status:
    conditions:
      - type: Ready
        status: "False"
        reason: ApplyFailed
        message: 'conversion webhook for example.com/v1, Kind=Widget failed: Post "https://guard.tools.svc:443/convert": x509: certificate signed by unknown authority'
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
  - apiVersion: apiextensions.k8s.io/v1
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
---
name: a webhook that denies a request works
want: {status: Degraded, rootCauses: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: example.org/v1
  kind: Gadget
  metadata: {name: a, namespace: app}
  status:
    conditions:
      - type: Ready
        status: "False"
        reason: ApplyFailed
        message: admission webhook "guard.example.com" denied the request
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
  - apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: guard}
    webhooks:
      - name: guard.example.com
        clientConfig: {service: {namespace: tools, name: guard}}
        rules: [{resources: [pods]}]
---
name: the refusal proves that the webhook's Service is gone
want: {status: Degraded, rootCauses: [Service/guard]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: a, namespace: app}
  status:
    replicas: 0
    conditions:
      - type: ReplicaFailure
        status: "True"
        reason: FailedCreate
        message: 'failed calling webhook "guard.example.com": failed to call webhook: Post "https://guard.tools.svc:443/admit": service "guard" not found'
