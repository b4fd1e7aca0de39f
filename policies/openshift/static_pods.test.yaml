name: a retry has succeeded
want: {status: Degraded, gates: false}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: installer-9-m0, namespace: openshift-etcd, labels: {app: installer}}
  spec: {nodeName: m0}
  status: {phase: Failed}
context:
  - apiVersion: v1
    kind: Pod
    metadata: {name: installer-9-retry-1-m0, namespace: openshift-etcd, labels: {app: installer}}
    spec: {nodeName: m0}
    status: {phase: Succeeded}
---
name: a later revision has
want: {status: Degraded, gates: false}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: installer-9-retry-2-m0, namespace: openshift-etcd, labels: {app: installer}}
  spec: {nodeName: m0}
  status: {phase: Failed}
context:
  - apiVersion: v1
    kind: Pod
    metadata: {name: installer-10-m0, namespace: openshift-etcd, labels: {app: installer}}
    spec: {nodeName: m0}
    status: {phase: Succeeded}
---
name: the static pod runs that revision
want: {status: Degraded, gates: false}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: installer-9-m0, namespace: openshift-etcd, labels: {app: installer}}
  spec: {nodeName: m0}
  status: {phase: Failed}
context:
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
name: the operator is at rest
want: {status: Degraded, gates: false}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: revision-pruner-9-m0, namespace: openshift-etcd, labels: {app: pruner}}
  spec: {nodeName: m0}
  status: {phase: Failed}
context:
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
---
name: the newest attempt has failed
want: {status: Degraded, gates: true}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: installer-10-m0, namespace: openshift-etcd, labels: {app: installer}}
  spec: {nodeName: m0}
  status: {phase: Failed}
context:
  - apiVersion: v1
    kind: Pod
    metadata: {name: installer-9-retry-3-m0, namespace: openshift-etcd, labels: {app: installer}}
    spec: {nodeName: m0}
    status: {phase: Succeeded}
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
  - apiVersion: config.openshift.io/v1
    kind: ClusterOperator
    metadata: {name: etcd}
    status:
      conditions:
        - {type: Available, status: "True"}
        - {type: Degraded, status: "False"}
        - {type: Progressing, status: "True"}
      relatedObjects:
        - {resource: namespaces, name: openshift-etcd}
---
name: the later successes are of another node and another component
want: {status: Degraded, gates: true}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: installer-9-m0, namespace: openshift-etcd, labels: {app: installer}}
  spec: {nodeName: m0}
  status: {phase: Failed}
context:
  - apiVersion: v1
    kind: Pod
    metadata: {name: installer-10-m1, namespace: openshift-etcd, labels: {app: installer}}
    spec: {nodeName: m1}
    status: {phase: Succeeded}
  - apiVersion: v1
    kind: Pod
    metadata: {name: installer-11-m0, namespace: openshift-kube-scheduler, labels: {app: installer}}
    spec: {nodeName: m0}
    status: {phase: Succeeded}
---
name: a guard mirrors its static pod
want: {status: Degraded, rootCauses: [Pod/etcd-m0]}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: etcd-guard-m0, namespace: openshift-etcd, labels: {app: guard}}
  spec: {nodeName: m0}
  status:
    phase: Running
    conditions:
      - {type: Ready, status: "False", lastTransitionTime: "2026-05-01T11:00:00Z"}
context:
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
        - {type: Ready, status: "False", lastTransitionTime: "2026-05-01T11:00:00Z"}
---
name: the dump lacks the Job of a failed run, and the operator is at rest
want: {status: Degraded, gates: false}
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: pruner-x, namespace: openshift-image-registry, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: pruner}]}
  status: {phase: Failed}
context:
  - apiVersion: config.openshift.io/v1
    kind: ClusterOperator
    metadata: {name: image-registry}
    status:
      conditions: [{type: Available, status: "True"}, {type: Degraded, status: "False"}, {type: Progressing, status: "False"}]
      relatedObjects: [{resource: namespaces, name: openshift-image-registry}]
---
name: the operator will retry, so a wait goes on
want: {status: Degraded, gates: true, terminal: false}
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: installer-9-m0
    namespace: openshift-etcd
    labels: {app: installer}
    ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: revision-status-9}]
  status: {phase: Failed}
