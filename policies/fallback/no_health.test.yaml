name: a kind without health
want: {status: Unchecked, reason: NoHealth}
object:
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: dns, namespace: app}
---
name: being deleted
want: {status: Progressing, reason: Deleting, message: held by example.com/dns}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: dns, namespace: app, deletionTimestamp: "2026-03-02T11:59:00Z", finalizers: [example.com/dns]}
---
name: "one of Kubernetes' own, held for too long"
want: {status: Degraded, reason: Deleting}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata: {name: dns, namespace: app, deletionTimestamp: "2026-03-02T11:48:20Z"}
---
name: "another project's may wait for a cloud resource"
want: {status: Progressing, reason: Deleting}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfigTemplate
  metadata: {name: pool, namespace: app, deletionTimestamp: "2026-03-02T11:00:00Z"}
