name: it started without the proxy
want: {status: Healthy, note: linkerd-proxy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: app}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  spec: {containers: [{name: web}]}
context: [{apiVersion: v1, kind: Namespace, metadata: {name: app, annotations: {linkerd.io/inject: enabled}}}]
---
name: its namespace is kept from the injector
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: app}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  spec: {containers: [{name: web}]}
context:
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: app
      annotations: {linkerd.io/inject: enabled}
      labels: {config.linkerd.io/admission-webhooks: disabled}
---
name: it has the proxy as a native sidecar
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: app}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  spec: {containers: [{name: web}], initContainers: [{name: linkerd-proxy}]}
context: [{apiVersion: v1, kind: Namespace, metadata: {name: app, annotations: {linkerd.io/inject: enabled}}}]
---
name: it opts out
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: app, annotations: {linkerd.io/inject: disabled}}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  spec: {containers: [{name: web}]}
context: [{apiVersion: v1, kind: Namespace, metadata: {name: app, annotations: {linkerd.io/inject: enabled}}}]
---
name: it is on the host's network
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: app}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  spec: {containers: [{name: web}], hostNetwork: true}
context: [{apiVersion: v1, kind: Namespace, metadata: {name: app, annotations: {linkerd.io/inject: enabled}}}]
---
name: its namespace is not in the mesh
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: app}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  spec: {containers: [{name: web}]}
context: [{apiVersion: v1, kind: Namespace, metadata: {name: app}}]
