name: its component does not run on this platform
want: {status: Degraded, gates: false}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: v1
  kind: Service
  metadata:
    name: metrics
    namespace: openshift-etcd
    annotations: {include.release.openshift.io/single-node-developer: "true"}
  spec: {clusterIP: 10.0.0.9, selector: {app: absent}}
context:
  - apiVersion: v1
    kind: Endpoints
    metadata: {name: metrics, namespace: openshift-etcd}
  - apiVersion: config.openshift.io/v1
    kind: ClusterOperator
    metadata: {name: etcd}
    status:
      conditions:
        - {type: Available, status: "True"}
        - {type: Degraded, status: "False"}
        - {type: Progressing, status: "False"}
      relatedObjects:
        - {resource: namespaces, name: openshift-etcd}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: etcd-m0
      namespace: openshift-etcd
      labels: {revision: "9"}
      annotations: {kubernetes.io/config.mirror: x}
    spec: {nodeName: m0}
    status:
      phase: Running
      conditions:
        - {type: Ready, status: "True", lastTransitionTime: "2026-05-01T11:00:00Z"}
---
name: its operator is not content
want: {status: Degraded, gates: true}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: v1
  kind: Service
  metadata:
    name: metrics
    namespace: openshift-etcd
    annotations: {include.release.openshift.io/single-node-developer: "true"}
  spec: {clusterIP: 10.0.0.9, selector: {app: absent}}
context:
  - apiVersion: v1
    kind: Endpoints
    metadata: {name: metrics, namespace: openshift-etcd}
  - apiVersion: config.openshift.io/v1
    kind: ClusterOperator
    metadata: {name: etcd}
    status:
      conditions:
        - {type: Available, status: "True"}
        - {type: Degraded, status: "True"}
      relatedObjects:
        - {resource: namespaces, name: openshift-etcd}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: etcd-m0
      namespace: openshift-etcd
      labels: {revision: "9"}
      annotations: {kubernetes.io/config.mirror: x}
    spec: {nodeName: m0}
    status:
      phase: Running
      conditions:
        - {type: Ready, status: "True", lastTransitionTime: "2026-05-01T11:00:00Z"}
---
name: a later release owns such a Service, and it is worth no note
want: {status: Healthy, notes: []}
object:
  apiVersion: v1
  kind: Service
  metadata:
    name: metrics
    namespace: openshift-etcd
    ownerReferences: [{apiVersion: config.openshift.io/v1, kind: ClusterVersion, name: version}]
  spec: {clusterIP: 10.0.0.9, selector: {app: absent}}
context:
  - {apiVersion: v1, kind: Endpoints, metadata: {name: metrics, namespace: openshift-etcd}}
  - {apiVersion: v1, kind: Pod, metadata: {name: other, namespace: openshift-etcd}, status: {phase: Succeeded}}
