name: no status
want: {status: Progressing}
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata: {name: a, namespace: default, generation: 1}
---
name: ready
want: {status: Healthy}
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata: {name: a, namespace: default, generation: 1}
  status: {ready: true, conditions: [{type: Ready, status: "True"}]}
---
name: an error
want: {status: Degraded, reason: VMProvisionFailed}
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AzureMachine
  metadata: {name: a, namespace: default, generation: 1}
  status:
    conditions:
      - {type: Ready, status: "False", severity: Error, reason: Failed}
      - {type: VMRunning, status: "False", severity: Error, reason: VMProvisionFailed, message: no capacity}
---
name: only a flag
want: {status: Healthy}
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: GCPCluster
  metadata: {name: a, namespace: default, generation: 1}
  status: {ready: true}
---
name: the flag is false
want: {status: Progressing, reason: NotProvisioned}
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: GCPCluster
  metadata: {name: a, namespace: default, generation: 1}
  status: {ready: false}
---
name: an unlisted provider
want: {status: Healthy}
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: ExampleMachine
  metadata: {name: a, namespace: default, generation: 1}
  status: {initialization: {provisioned: true}}
---
name: information beside Ready
want: {status: Healthy, note: InstanceRefreshStarted}
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachinePool
  metadata: {name: a, namespace: default, generation: 1}
  status:
    ready: true
    conditions:
      - {type: Ready, status: "True"}
      - {type: InstanceRefreshStarted, status: "False", severity: Info, reason: InstanceRefreshNotReady}
---
name: an update under way
want: {status: Progressing}
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: GCPManagedControlPlane
  metadata: {name: a, namespace: default, generation: 1}
  status: {ready: true, conditions: [{type: Ready, status: "True"}, {type: GKEControlPlaneUpdating, status: "True"}]}
---
name: a first attempt failed
want: {status: Degraded, reason: InstanceCreateFailed}
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: OpenStackMachine
  metadata: {name: a, namespace: default, generation: 1}
  status:
    conditions:
      - {type: Ready, status: "False", reason: NotReady, observedGeneration: 1}
      - {type: InstanceReady, status: "False", reason: InstanceCreateFailed, observedGeneration: 1}
---
name: cloning
want: {status: Progressing, reason: WaitingForClone}
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: VSphereMachine
  metadata: {name: a, namespace: default, generation: 1}
  status:
    conditions:
      - {type: Ready, status: "False", reason: NotReady, observedGeneration: 1}
      - {type: VirtualMachineProvisioned, status: "False", reason: WaitingForClone, observedGeneration: 1}
---
name: lost after provisioning
want: {status: Degraded}
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: Metal3Machine
  metadata: {name: a, namespace: default, generation: 1}
  status:
    initialization: {provisioned: true}
    conditions: [{type: Ready, status: "False", reason: NotReady, observedGeneration: 1}]
---
name: a kind with only its own condition
want: {status: Healthy}
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: ROSANetwork
  metadata: {name: a, namespace: default, generation: 1}
  status: {conditions: [{type: ROSANetworkReady, status: "True"}]}
---
name: bootstrap data is written
want: {status: Healthy}
object:
  apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata: {name: a, namespace: default, generation: 1}
  status:
    initialization: {dataSecretCreated: true}
    conditions: [{type: Ready, status: "True", reason: Ready, observedGeneration: 1}]
---
name: paused through the cluster label
want: {status: Suspended}
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: DockerMachine
  metadata: {name: a, namespace: default, generation: 1, labels: {cluster.x-k8s.io/cluster-name: c}}
context:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    metadata: {name: c, namespace: default}
    spec: {paused: true}
---
name: a template has no health
want: {status: Unchecked}
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachineTemplate
  metadata: {name: a, namespace: default, generation: 1}
---
name: an identity has no health
want: {status: Unchecked}
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSClusterRoleIdentity
  metadata: {name: a, namespace: default, generation: 1}
---
name: paused by a Cluster that refers to it
want: {status: Suspended}
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata: {name: a, namespace: default, generation: 1}
context:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    metadata: {name: c, namespace: default}
    spec: {paused: true, infrastructureRef: {kind: AWSCluster, name: a}}
---
name: an error message that may pass
want: {status: Degraded, terminal: false}
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: Metal3Data
  metadata: {name: a, namespace: default, generation: 1}
  status: {ready: false, errorMessage: Failed to create secrets}
---
name: a Helm release failed
want: {status: Degraded}
object:
  apiVersion: addons.cluster.x-k8s.io/v1alpha1
  kind: HelmReleaseProxy
  metadata: {name: a, namespace: default, generation: 1}
  status:
    conditions:
      - {type: Ready, status: "False", reason: NotReady, observedGeneration: 1}
      - {type: HelmReleaseReady, status: "False", reason: HelmInstallOrUpgradeFailed, observedGeneration: 1}
---
name: without a summary, one True condition does not outweigh a failed one
want: {status: Degraded, reason: CreationFailed}
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: ROSANetwork
  metadata: {name: a, namespace: default, generation: 1}
  status:
    conditions:
      - {type: CredentialsReady, status: "True", reason: Ready, observedGeneration: 1}
      - {type: NetworkReady, status: "False", reason: CreationFailed, observedGeneration: 1}
