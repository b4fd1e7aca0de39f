name: no status
want: {status: Progressing}
object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, metadata: {name: a, namespace: default, generation: 1}}
---
name: ready
want: {status: Healthy}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: a, namespace: default, generation: 1}
  status:
    nodeRef: {name: "n"}
    conditions:
      - {type: Ready, status: "True", reason: Ready, observedGeneration: 1}
      - {type: Updating, status: "False", reason: NotUpdating, observedGeneration: 1}
---
name: no Node yet
want: {status: Progressing}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: a, namespace: default, generation: 1}
  status: {conditions: [{type: Ready, status: "False", reason: NotReady, observedGeneration: 1}]}
---
name: its Node has failed
want: {status: Degraded, reason: NotReady}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: a, namespace: default, generation: 1}
  status:
    nodeRef: {name: "n"}
    phase: Running
    conditions: [{type: Ready, status: "False", reason: NotReady, observedGeneration: 1}]
---
name: its Node has just joined
want: {status: Progressing}
now: "2026-03-10T09:04:00Z"
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: a, namespace: default, generation: 1}
  status:
    nodeRef: {name: "n"}
    conditions:
      - type: Ready
        status: "False"
        reason: NotReady
        observedGeneration: 1
        lastTransitionTime: "2026-03-10T09:00:00Z"
      - type: InfrastructureReady
        status: "True"
        reason: Ready
        observedGeneration: 1
        lastTransitionTime: "2026-03-10T09:02:00Z"
---
name: its Node never became ready
want: {status: Degraded}
now: "2026-03-10T09:40:00Z"
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: a, namespace: default, generation: 1}
  status:
    nodeRef: {name: "n"}
    conditions:
      - type: Ready
        status: "False"
        reason: NotReady
        observedGeneration: 1
        lastTransitionTime: "2026-03-10T09:00:00Z"
      - type: InfrastructureReady
        status: "True"
        reason: Ready
        observedGeneration: 1
        lastTransitionTime: "2026-03-10T09:02:00Z"
---
name: its Node waits for the network plugin
want: {status: Progressing}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: a, namespace: default, generation: 1}
  status:
    nodeRef: {name: "n"}
    conditions:
      - {type: Ready, status: "False", reason: NotReady, message: cni plugin not initialized, observedGeneration: 1}
---
name: updating in place
want: {status: Progressing}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: a, namespace: default, generation: 1}
  status:
    nodeRef: {name: "n"}
    conditions:
      - {type: Ready, status: "False", reason: NotReady, observedGeneration: 1}
      - {type: Updating, status: "True", reason: InPlaceUpdating, observedGeneration: 1}
---
name: a rollout is pending
want: {status: Progressing, reason: NotUpToDate}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: a, namespace: default, generation: 1}
  status:
    nodeRef: {name: "n"}
    conditions:
      - {type: Ready, status: "True", reason: Ready, observedGeneration: 1}
      - {type: UpToDate, status: "False", reason: NotUpToDate, observedGeneration: 1}
---
name: a held rollout is not pending
want: {status: Healthy}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: a, namespace: default, generation: 1, labels: {cluster.x-k8s.io/deployment-name: md}}
  status:
    nodeRef: {name: "n"}
    conditions:
      - {type: Ready, status: "True", reason: Ready, observedGeneration: 1}
      - {type: UpToDate, status: "False", reason: NotUpToDate, observedGeneration: 1}
context:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineDeployment
    metadata: {name: md, namespace: default}
    spec: {paused: true}
---
name: the old Ready leaves the Node out
want: {status: Progressing, reason: WaitingForNode}
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata: {name: a, namespace: default, generation: 1}
  status: {phase: Provisioned, conditions: [{type: Ready, status: "True"}]}
---
name: deprecated failure fields stop nothing
want: {status: Degraded, reason: CreateError, terminal: false, message: no such image}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: a, namespace: default, generation: 1}
  status:
    deprecated: {v1beta1: {failureReason: CreateError, failureMessage: no such image}}
    conditions: [{type: Ready, status: "False", reason: NotReady, observedGeneration: 1}]
---
name: a deprecated condition with severity Error
want: {status: Degraded, reason: InstanceProvisionFailed}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: a, namespace: default, generation: 1}
  status:
    deprecated:
      v1beta1: {conditions: [{type: Ready, status: "False", severity: Error, reason: InstanceProvisionFailed}]}
    conditions: [{type: Ready, status: "False", reason: NotReady, observedGeneration: 1}]
---
name: paused through spec.clusterName
want: {status: Suspended}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: a, namespace: default, generation: 1}
  spec: {clusterName: c}
  status:
    nodeRef: {name: "n"}
    conditions: [{type: Ready, status: "False", reason: NotReady, observedGeneration: 1}]
context:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    metadata: {name: c, namespace: default}
    spec: {paused: true}
---
name: failureReason and severity Error
want: {status: Degraded}
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata: {name: maple-md-0-7xk2p, namespace: fleet, generation: 2, labels: {cluster.x-k8s.io/cluster-name: maple}}
  spec:
    clusterName: maple
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: maple-md-0-7xk2p
      namespace: fleet
  status:
    observedGeneration: 2
    phase: Failed
    failureReason: UpdateError
    failureMessage: the EC2 instance was terminated outside Cluster API
    bootstrapReady: true
    conditions:
      - {type: Ready, status: "False", severity: Error, reason: InstanceTerminated, message: "1 of 2 completed"}
      - {type: BootstrapReady, status: "True"}
      - {type: InfrastructureReady, status: "False", severity: Error, reason: InstanceTerminated}
---
name: the provider's failure, without the provider's object
want: {status: Degraded, reason: InstanceProvisionFailed}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: Ready, status: "False", reason: NotReady}
      - {type: InfrastructureReady, status: "False", reason: InstanceProvisionFailed}
---
name: the provider is still working
want: {status: Progressing}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: Ready, status: "False", reason: NotReady}
      - {type: InfrastructureReady, status: "False", reason: WaitingForBootstrapData}
