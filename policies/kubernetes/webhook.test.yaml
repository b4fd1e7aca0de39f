name: its Service serves
want: {status: Unchecked, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: guard}
  webhooks:
    - name: guard.example.com
      clientConfig: {service: {namespace: tools, name: guard}}
      rules: [{resources: [pods]}]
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
name: the dump has no Services
want: {status: Unchecked, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: guard}
  webhooks:
    - name: guard.example.com
      clientConfig: {service: {namespace: tools, name: guard}}
      rules: [{resources: [pods]}]
---
name: its Service is not among the namespace's
want: {status: Degraded, reason: WebhookServiceAbsent, missing: [Service/guard], terminal: false}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: guard}
  webhooks:
    - name: guard.example.com
      clientConfig: {service: {namespace: tools, name: guard}}
      rules: [{resources: [pods]}]
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: other, namespace: tools}
    spec: {selector: {app: other}, ports: [{port: 443}]}
    status: {}
---
name: its namespace is gone
want: {status: Degraded, missing: [Service/guard]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: guard}
  webhooks:
    - name: guard.example.com
      clientConfig: {service: {namespace: tools, name: guard}}
      rules: [{resources: [pods]}]
context:
  - {apiVersion: v1, kind: Namespace, metadata: {name: default}, status: {phase: Active}}
  - {apiVersion: v1, kind: Namespace, metadata: {name: kube-system}, status: {phase: Active}}
---
name: its namespace is there, and was not dumped
want: {status: Unchecked, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: guard}
  webhooks:
    - name: guard.example.com
      clientConfig: {service: {namespace: tools, name: guard}}
      rules: [{resources: [pods]}]
context:
  - {apiVersion: v1, kind: Namespace, metadata: {name: default}, status: {phase: Active}}
  - {apiVersion: v1, kind: Namespace, metadata: {name: kube-system}, status: {phase: Active}}
  - {apiVersion: v1, kind: Namespace, metadata: {name: tools}}
---
name: an Event proves that its Service is gone
want: {status: Degraded, missing: [Service/guard]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: guard}
  webhooks:
    - name: guard.example.com
      clientConfig: {service: {namespace: tools, name: guard}}
      rules: [{resources: [pods]}]
context:
  - {apiVersion: batch/v1, kind: Job, metadata: {name: migrate, namespace: app}, status: {ready: 0}}
  - apiVersion: v1
    kind: Event
    metadata: {name: migrate.failedcreate, namespace: app}
    involvedObject: {apiVersion: batch/v1, kind: Job, name: migrate, namespace: app}
    type: Warning
    reason: FailedCreate
    message: 'Internal error occurred: failed calling webhook "guard.example.com": failed to call webhook: Post "https://guard.tools.svc:443/admit": service "guard" not found'
    count: 5
    lastTimestamp: '2026-03-02T11:58:00Z'
---
name: it fails open
want: {status: Unchecked, note: fails open, missing: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: guard}
  webhooks:
    - name: guard.example.com
      clientConfig: {service: {namespace: tools, name: guard}}
      rules: [{resources: [pods]}]
      failurePolicy: Ignore
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: other, namespace: tools}
    spec: {selector: {app: other}, ports: [{port: 443}]}
    status: {}
---
name: the old API fails open by default
want: {status: Unchecked}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: admissionregistration.k8s.io/v1beta1
  kind: ValidatingWebhookConfiguration
  metadata: {name: guard}
  webhooks:
    - name: guard.example.com
      clientConfig: {service: {namespace: tools, name: guard}}
      rules: [{resources: [pods]}]
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: other, namespace: tools}
    spec: {selector: {app: other}, ports: [{port: 443}]}
    status: {}
---
name: it is called by URL
want: {status: Unchecked, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: guard}
  webhooks: [{name: guard.example.com, clientConfig: {url: 'https://example.com'}, rules: [{resources: [pods]}]}]
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: other, namespace: tools}
    spec: {selector: {app: other}, ports: [{port: 443}]}
    status: {}
---
name: it has no rules
want: {status: Unchecked, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: guard}
  webhooks: [{name: guard.example.com, clientConfig: {service: {namespace: tools, name: guard}}}]
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: other, namespace: tools}
    spec: {selector: {app: other}, ports: [{port: 443}]}
    status: {}
---
name: it is parked
want: {status: Unchecked, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: guard}
  webhooks:
    - name: guard.example.com
      clientConfig: {service: {namespace: tools, name: guard}}
      rules: [{resources: [pods]}]
      objectSelector: {matchLabels: {istio.io/deactivated: never-match}}
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: other, namespace: tools}
    spec: {selector: {app: other}, ports: [{port: 443}]}
    status: {}
---
name: no pod matches its Service
want: {status: Degraded, reason: WebhookNotServing, rootCauses: [Service/guard]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: guard}
  webhooks:
    - name: guard.example.com
      clientConfig: {service: {namespace: tools, name: guard}}
      rules: [{resources: [pods]}]
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: guard, namespace: tools}
    spec: {selector: {app: guard}, ports: [{port: 443}]}
    status: {}
  - {apiVersion: v1, kind: Endpoints, metadata: {name: guard, namespace: tools}}
---
name: its workload is at zero
want: {status: Degraded, message: scaled to zero}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: guard}
  webhooks:
    - name: guard.example.com
      clientConfig: {service: {namespace: tools, name: guard}}
      rules: [{resources: [pods]}]
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: guard, namespace: tools}
    spec: {selector: {app: guard}, ports: [{port: 443}]}
    status: {}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: guard, namespace: tools}
    spec: {replicas: 0, template: {metadata: {labels: {app: guard}}}}
---
name: its pod is starting
want: {status: Progressing, reason: WebhookNotServing}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: guard}
  webhooks:
    - name: guard.example.com
      clientConfig: {service: {namespace: tools, name: guard}}
      rules: [{resources: [pods]}]
context:
  - apiVersion: v1
    kind: Service
    metadata: {name: guard, namespace: tools}
    spec: {selector: {app: guard}, ports: [{port: 443}]}
    status: {}
  - apiVersion: v1
    kind: Endpoints
    metadata: {name: guard, namespace: tools}
    subsets: [{notReadyAddresses: [{ip: 10.0.0.1}]}]
---
name: its pod crashes
want: {status: Degraded, rootCauses: [Pod/guard-1]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: guard}
  webhooks:
    - name: guard.example.com
      clientConfig: {service: {namespace: tools, name: guard}}
      rules: [{resources: [pods]}]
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
name: it calls a port that the Service lacks
want: {status: Degraded, reason: WebhookPortNotFound}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: guard}
  webhooks:
    - name: guard.example.com
      clientConfig: {service: {namespace: tools, name: guard, port: 9443}}
      rules: [{resources: [pods]}]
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
name: Events show a bad certificate
want: {status: Degraded, reason: WebhookCertificateInvalid, message: certificate has expired}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: guard}
  webhooks:
    - name: guard.example.com
      clientConfig: {service: {namespace: tools, name: guard}}
      rules: [{resources: [pods]}]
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
    metadata: {name: migrate.failedcreate, namespace: app}
    involvedObject: {apiVersion: batch/v1, kind: Job, name: migrate, namespace: app}
    type: Warning
    reason: FailedCreate
    message: 'Internal error occurred: failed calling webhook "guard.example.com": failed to call webhook: Post "https://guard.tools.svc:443/admit": tls: failed to verify certificate: x509: certificate has expired'
    count: 5
    lastTimestamp: '2026-03-02T11:58:00Z'
---
name: the refused object has since succeeded
want: {status: Unchecked, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: guard}
  webhooks:
    - name: guard.example.com
      clientConfig: {service: {namespace: tools, name: guard}}
      rules: [{resources: [pods]}]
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
    metadata: {name: migrate.failedcreate, namespace: app}
    involvedObject: {apiVersion: batch/v1, kind: Job, name: migrate, namespace: app}
    type: Warning
    reason: FailedCreate
    message: 'Internal error occurred: failed calling webhook "guard.example.com": failed to call webhook: Post "https://guard.tools.svc:443/admit": tls: failed to verify certificate: x509: certificate has expired'
    count: 5
    lastTimestamp: '2026-03-02T11:58:00Z'
  - apiVersion: v1
    kind: Event
    metadata: {name: migrate.successfulcreate, namespace: app}
    involvedObject: {apiVersion: batch/v1, kind: Job, name: migrate, namespace: app}
    type: Normal
    reason: SuccessfulCreate
    message: Created pod
    count: 5
    lastTimestamp: '2026-03-02T11:59:00Z'
---
name: one call failed
want: {status: Unchecked, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: guard}
  webhooks:
    - name: guard.example.com
      clientConfig: {service: {namespace: tools, name: guard}}
      rules: [{resources: [pods]}]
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
    metadata: {name: migrate.failedcreate, namespace: app}
    involvedObject: {apiVersion: batch/v1, kind: Job, name: migrate, namespace: app}
    type: Warning
    reason: FailedCreate
    message: 'Internal error occurred: failed calling webhook "guard.example.com": failed to call webhook: Post "https://guard.tools.svc:443/admit": tls: failed to verify certificate: x509: certificate has expired'
    count: 1
    lastTimestamp: '2026-03-02T11:58:00Z'
---
name: calls failed half an hour ago
want: {status: Unchecked, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: guard}
  webhooks:
    - name: guard.example.com
      clientConfig: {service: {namespace: tools, name: guard}}
      rules: [{resources: [pods]}]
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
    metadata: {name: migrate.failedcreate, namespace: app}
    involvedObject: {apiVersion: batch/v1, kind: Job, name: migrate, namespace: app}
    type: Warning
    reason: FailedCreate
    message: 'Internal error occurred: failed calling webhook "guard.example.com": failed to call webhook: Post "https://guard.tools.svc:443/admit": tls: failed to verify certificate: x509: certificate has expired'
    count: 5
    lastTimestamp: '2026-03-02T11:30:00Z'
---
name: the failures are another webhook's
want: {status: Unchecked, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: guard}
  webhooks:
    - name: other.example.com
      clientConfig: {service: {namespace: tools, name: guard}}
      rules: [{resources: [pods]}]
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
    metadata: {name: migrate.failedcreate, namespace: app}
    involvedObject: {apiVersion: batch/v1, kind: Job, name: migrate, namespace: app}
    type: Warning
    reason: FailedCreate
    message: 'Internal error occurred: failed calling webhook "guard.example.com": failed to call webhook: Post "https://guard.tools.svc:443/admit": tls: failed to verify certificate: x509: certificate has expired'
    count: 5
    lastTimestamp: '2026-03-02T11:58:00Z'
---
name: calls time out although its pod is ready
want: {status: Degraded, reason: WebhookUnreachable}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: guard}
  webhooks:
    - name: guard.example.com
      clientConfig: {service: {namespace: tools, name: guard}}
      rules: [{resources: [pods]}]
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
    metadata: {name: migrate.failedcreate, namespace: app}
    involvedObject: {apiVersion: batch/v1, kind: Job, name: migrate, namespace: app}
    type: Warning
    reason: FailedCreate
    message: 'Internal error occurred: failed calling webhook "guard.example.com": failed to call webhook: Post "https://guard.tools.svc:443/admit": context deadline exceeded'
    count: 5
    lastTimestamp: '2026-03-02T11:58:00Z'
---
name: calls failed before its pod was ready
want: {status: Unchecked, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: guard}
  webhooks:
    - name: guard.example.com
      clientConfig: {service: {namespace: tools, name: guard}}
      rules: [{resources: [pods]}]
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
    metadata: {name: migrate.failedcreate, namespace: app}
    involvedObject: {apiVersion: batch/v1, kind: Job, name: migrate, namespace: app}
    type: Warning
    reason: FailedCreate
    message: 'Internal error occurred: failed calling webhook "guard.example.com": failed to call webhook: Post "https://guard.tools.svc:443/admit": no endpoints available for service "guard"'
    count: 5
    lastTimestamp: '2026-03-02T11:58:00Z'
