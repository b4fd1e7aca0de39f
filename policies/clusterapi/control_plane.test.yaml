name: no status
want: {status: Progressing}
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata: {name: a, namespace: default, generation: 1}
  spec: {replicas: 3}
---
name: available
want: {status: Healthy}
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata: {name: a, namespace: default, generation: 1}
  spec: {replicas: 3}
  status:
    readyReplicas: 3
    conditions: [{type: Available, status: "True", reason: Available, observedGeneration: 1}]
---
name: first Machine
want: {status: Progressing}
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata: {name: a, namespace: default, generation: 1}
  spec: {replicas: 3}
  status: {conditions: [{type: Available, status: "False", reason: NotAvailable, observedGeneration: 1}]}
---
name: quorum lost
want: {status: Degraded}
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata: {name: a, namespace: default, generation: 1}
  spec: {replicas: 3}
  status:
    initialization: {controlPlaneInitialized: true}
    conditions: [{type: Available, status: "False", reason: NotAvailable, observedGeneration: 1}]
---
name: just initialised
want: {status: Progressing}
now: "2026-03-10T09:06:00Z"
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata: {name: a, namespace: default, generation: 1}
  spec: {replicas: 3}
  status:
    conditions:
      - type: Available
        status: "False"
        reason: NotAvailable
        observedGeneration: 1
        lastTransitionTime: "2026-03-10T09:00:00Z"
      - type: Initialized
        status: "True"
        reason: Initialized
        observedGeneration: 1
        lastTransitionTime: "2026-03-10T09:05:00Z"
---
name: one etcd member is down
want: {status: Progressing, reason: NotHealthy}
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata: {name: a, namespace: default, generation: 1}
  spec: {replicas: 3}
  status:
    conditions:
      - {type: Available, status: "True", reason: Available, observedGeneration: 1}
      - {type: EtcdClusterHealthy, status: "False", reason: NotHealthy, observedGeneration: 1}
---
name: one replica short
want: {status: Progressing, message: "2 Machines ready, 3 wanted"}
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata: {name: a, namespace: default, generation: 1}
  spec: {replicas: 3}
  status:
    readyReplicas: 2
    conditions: [{type: Available, status: "True", reason: Available, observedGeneration: 1}]
---
name: the old Available is not the summary
want: {status: Progressing, reason: RollingUpdateInProgress}
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: RKE2ControlPlane
  metadata: {name: a, namespace: default, generation: 1}
  spec: {replicas: 3}
  status:
    initialized: true
    conditions:
      - {type: Available, status: "True"}
      - {type: Ready, status: "False", severity: Warning, reason: RollingUpdateInProgress}
---
name: a provider at v1beta2 with old conditions
want: {status: Healthy}
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KThreesControlPlane
  metadata: {name: a, namespace: default, generation: 1}
  spec: {replicas: 3}
  status: {readyReplicas: 3, conditions: [{type: Ready, status: "True"}]}
