name: no status
want: {status: Progressing}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: a, namespace: default, generation: 1}
  spec: {replicas: 3}
---
name: available
want: {status: Healthy}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: a, namespace: default, generation: 1}
  spec: {replicas: 3}
  status:
    replicas: 3
    readyReplicas: 3
    upToDateReplicas: 3
    conditions: [{type: Available, status: "True", reason: Available, observedGeneration: 1}]
---
name: counts alone in an early release
want: {status: Healthy}
object:
  apiVersion: cluster.x-k8s.io/v1alpha4
  kind: MachineDeployment
  metadata: {name: a, namespace: default, generation: 1}
  spec: {replicas: 3}
  status: {replicas: 3, readyReplicas: 3, phase: Running}
---
name: counts alone with none ready
want: {status: Progressing, reason: MachinesNotReady}
object:
  apiVersion: cluster.x-k8s.io/v1alpha4
  kind: MachineDeployment
  metadata: {name: a, namespace: default, generation: 1}
  spec: {replicas: 3}
  status: {replicas: 3}
---
name: phase Failed
want: {status: Degraded, reason: Failed}
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata: {name: a, namespace: default, generation: 1}
  spec: {replicas: 3}
  status: {phase: Failed}
---
name: scaling up
want: {status: Progressing}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: a, namespace: default, generation: 1}
  spec: {replicas: 3}
  status:
    conditions:
      - {type: Available, status: "False", reason: NotAvailable, observedGeneration: 1}
      - {type: ScalingUp, status: "True", reason: ScalingUp, observedGeneration: 1}
      - {type: MachinesReady, status: "False", reason: NotReady, observedGeneration: 1}
---
name: its Machines are still joining
want: {status: Progressing}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: a, namespace: default, generation: 1}
  spec: {replicas: 3}
  status:
    conditions:
      - {type: Available, status: "False", reason: NotAvailable, observedGeneration: 1}
      - {type: MachinesReady, status: "False", reason: NotReady, message: Waiting for a Node, observedGeneration: 1}
---
name: Machines that had joined are lost
want: {status: Degraded, reason: NotAvailable}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: a, namespace: default, generation: 1}
  spec: {replicas: 3}
  status:
    conditions:
      - {type: Available, status: "False", reason: NotAvailable, observedGeneration: 1}
      - type: MachinesReady
        status: "False"
        reason: NotReady
        message: Kubelet stopped posting node status
        observedGeneration: 1
---
name: it was available for a while
want: {status: Degraded}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: a, namespace: default, generation: 1, creationTimestamp: "2026-03-10T09:00:00Z"}
  spec: {replicas: 3}
  status:
    conditions:
      - type: Available
        status: "False"
        reason: NotAvailable
        observedGeneration: 1
        lastTransitionTime: "2026-03-10T09:50:00Z"
---
name: the dump shows a Machine without a Node
want: {status: Progressing}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: a, namespace: default, generation: 1}
  spec: {replicas: 3}
  status:
    conditions:
      - {type: Available, status: "False", reason: NotAvailable, observedGeneration: 1}
      - {type: MachinesReady, status: "False", reason: NotReady, observedGeneration: 1}
context:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata: {name: m, namespace: default, labels: {cluster.x-k8s.io/deployment-name: a}}
---
name: a held rollout
want: {status: Suspended}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: a, namespace: default, generation: 1}
  spec: {replicas: 3, paused: true}
  status:
    readyReplicas: 3
    upToDateReplicas: 0
    conditions:
      - {type: Available, status: "True", reason: Available, observedGeneration: 1}
      - {type: RollingOut, status: "True", reason: RollingOut, observedGeneration: 1}
---
name: holding rollouts hides no outage
want: {status: Degraded}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: a, namespace: default, generation: 1}
  spec: {replicas: 3, paused: true}
  status:
    conditions:
      - {type: Available, status: "False", reason: NotAvailable, observedGeneration: 1}
      - {type: MachinesReady, status: "False", reason: NotReady, observedGeneration: 1}
---
name: a ready MachineSet
want: {status: Healthy}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: a, namespace: default, generation: 1}
  spec: {replicas: 3}
  status:
    readyReplicas: 3
    conditions:
      - {type: MachinesReady, status: "True", reason: Ready, observedGeneration: 1}
      - {type: MachinesUpToDate, status: "True", reason: UpToDate, observedGeneration: 1}
---
name: an emptied MachineSet
want: {status: Healthy}
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata: {name: a, namespace: default, generation: 1}
  spec: {replicas: 0}
  status: {observedGeneration: 1}
---
name: a MachinePool has only the deprecated summary
want: {status: Progressing, reason: WaitingForInfrastructure}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachinePool
  metadata: {name: a, namespace: default, generation: 1}
  spec: {replicas: 3}
  status:
    readyReplicas: 3
    deprecated:
      v1beta1: {conditions: [{type: Ready, status: "False", severity: Info, reason: WaitingForInfrastructure}]}
    conditions: [{type: Paused, status: "False", reason: NotPaused, observedGeneration: 1}]
---
name: a ready MachinePool
want: {status: Healthy}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachinePool
  metadata: {name: a, namespace: default, generation: 1}
  spec: {replicas: 3}
  status:
    readyReplicas: 3
    deprecated: {v1beta1: {conditions: [{type: Ready, status: "True"}]}}
    conditions: [{type: Paused, status: "False", reason: NotPaused, observedGeneration: 1}]
---
name: RollingOut True although Available is True and the phase is Running
want: {status: Progressing}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: oak-md-0, namespace: fleet, generation: 2, labels: {cluster.x-k8s.io/cluster-name: oak}}
  spec: {clusterName: oak, replicas: 3}
  status:
    observedGeneration: 2
    phase: Running
    replicas: 3
    readyReplicas: 3
    availableReplicas: 3
    upToDateReplicas: 1
    conditions:
      - {type: Available, status: "True", reason: Available, observedGeneration: 2}
      - type: RollingOut
        status: "True"
        reason: RollingOut
        message: "2 replicas still run v1.32.5"
        observedGeneration: 2
      - {type: MachinesReady, status: "True", reason: Ready, observedGeneration: 2}
      - type: MachinesUpToDate
        status: "False"
        reason: NotUpToDate
        message: "2 Machines run v1.32.5"
        observedGeneration: 2
      - {type: Remediating, status: "False", reason: NotRemediating, observedGeneration: 2}
      - {type: ScalingDown, status: "False", reason: NotScalingDown, observedGeneration: 2}
      - {type: ScalingUp, status: "False", reason: NotScalingUp, observedGeneration: 2}
      - {type: Paused, status: "False", reason: NotPaused, observedGeneration: 2}
      - {type: Deleting, status: "False", reason: NotDeleting, observedGeneration: 2}
---
name: an old MachineSet has lost its template, and needs none
want: {status: Healthy, missing: []}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: a, namespace: default}
  spec: {replicas: 0, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachineTemplate, name: old}}}}
  status:
    replicas: 0
    conditions:
      - {type: MachinesReady, status: "True", reason: NoReplicas}
      - {type: ScalingUp, status: "False", reason: NotScalingUp, message: Scaling up would be blocked because AWSMachineTemplate does not exist}
---
name: it must scale up, and two templates do not exist
want: {status: Degraded, missing: [AWSMachineTemplate/old]}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: a, namespace: default}
  spec: {replicas: 1, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachineTemplate, name: old}}}}
  status:
    conditions:
      - {type: ScalingUp, status: "True", reason: ScalingUp, message: Scaling up is blocked because EKSConfigTemplate and AWSMachineTemplate do not exist}
---
name: workers wait for the control plane
want: {status: Progressing}
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: Ready, status: "False", severity: Error, reason: PreflightCheckFailed, message: 'cp is upgrading ("ControlPlaneIsStable" preflight check failed)'}
---
name: workers are newer than the control plane
want: {status: Degraded}
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: Ready, status: "False", severity: Error, reason: PreflightCheckFailed, message: 'too new ("KubernetesVersionSkew" preflight check failed)'}
---
name: paused by a Cluster that the dump lacks
want: {status: Suspended}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: a, namespace: default}
  spec: {clusterName: c}
  status:
    conditions:
      - {type: MachinesReady, status: "True", reason: Ready}
      - {type: Paused, status: "True", reason: Paused, message: Cluster spec.paused is set to true}
---
name: that Cluster has been resumed
want: {status: Progressing, reason: Resuming}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: a, namespace: default}
  spec: {clusterName: c}
  status:
    conditions:
      - {type: MachinesReady, status: "True", reason: Ready}
      - {type: Paused, status: "True", reason: Paused, message: Cluster spec.paused is set to true}
context:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: c, namespace: default}}
---
name: the counts are from before the edit, and a Machine knows better
want: {status: Progressing, reason: RollingOut}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: a, namespace: default}
  spec: {replicas: 1}
  status: {upToDateReplicas: 1, conditions: [{type: Available, status: "True", reason: Available}]}
context:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata: {name: a-1, namespace: default, labels: {cluster.x-k8s.io/deployment-name: a}}
    status: {conditions: [{type: UpToDate, status: "False", reason: NotUpToDate}]}
