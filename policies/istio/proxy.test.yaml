name: it started without the proxy
want: {status: Healthy, note: istio-proxy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: app}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  spec: {containers: [{name: web}]}
context: [{apiVersion: v1, kind: Namespace, metadata: {name: app, labels: {istio-injection: enabled}}}]
---
name: the injector skips the system namespaces
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: kube-system}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  spec: {containers: [{name: web}]}
context: [{apiVersion: v1, kind: Namespace, metadata: {name: kube-system, labels: {istio-injection: enabled}}}]
---
name: it has the proxy as a native sidecar
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: app}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  spec: {containers: [{name: web}], initContainers: [{name: istio-proxy}]}
context: [{apiVersion: v1, kind: Namespace, metadata: {name: app, labels: {istio-injection: enabled}}}]
---
name: it opts out
want: {status: Healthy, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: app, labels: {sidecar.istio.io/inject: 'false'}}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  spec: {containers: [{name: web}]}
context: [{apiVersion: v1, kind: Namespace, metadata: {name: app, labels: {istio-injection: enabled}}}]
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
context: [{apiVersion: v1, kind: Namespace, metadata: {name: app, labels: {istio-injection: enabled}}}]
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
