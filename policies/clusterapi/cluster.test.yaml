name: no status
want: {status: Progressing, reason: NoStatus}
object: {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: a, namespace: default, generation: 1}}
---
name: the phase alone is no evidence
want: {status: Progressing}
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata: {name: a, namespace: default, generation: 1}
  status: {phase: Provisioned}
---
name: old style and ready
want: {status: Healthy}
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata: {name: a, namespace: default, generation: 1}
  status: {phase: Provisioned, conditions: [{type: Ready, status: "True"}]}
---
name: an outage
want: {status: Degraded, reason: NotAvailable}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: a, namespace: default, generation: 1}
  status:
    initialization: {controlPlaneInitialized: true}
    phase: Provisioned
    conditions: [{type: Available, status: "False", reason: NotAvailable, observedGeneration: 1}]
---
name: an outage read as v1beta1
want: {status: Degraded, reason: NotAvailable}
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata: {name: a, namespace: default, generation: 1}
  status:
    v1beta2: {conditions: [{type: Available, status: "False", reason: NotAvailable, observedGeneration: 1}]}
    conditions: [{type: Ready, status: "True"}, {type: ControlPlaneInitialized, status: "True"}]
---
name: never available yet and only just initialised
want: {status: Progressing}
now: "2026-03-10T09:10:00Z"
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: a, namespace: default, generation: 1}
  status:
    conditions:
      - type: Available
        status: "False"
        reason: NotAvailable
        observedGeneration: 1
        lastTransitionTime: "2026-03-10T09:00:00Z"
      - type: ControlPlaneInitialized
        status: "True"
        reason: Initialized
        observedGeneration: 1
        lastTransitionTime: "2026-03-10T09:08:00Z"
---
name: never available long after initialisation
want: {status: Degraded}
now: "2026-03-10T10:00:00Z"
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: a, namespace: default, generation: 1}
  status:
    conditions:
      - type: Available
        status: "False"
        reason: NotAvailable
        observedGeneration: 1
        lastTransitionTime: "2026-03-10T09:00:00Z"
      - type: ControlPlaneInitialized
        status: "True"
        reason: Initialized
        observedGeneration: 1
        lastTransitionTime: "2026-03-10T09:08:00Z"
---
name: availability is unknown
want: {status: Unknown}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: a, namespace: default, generation: 1}
  status:
    initialization: {controlPlaneInitialized: true}
    conditions: [{type: Available, status: Unknown, reason: AvailableUnknown, observedGeneration: 1}]
---
name: a stale summary is no outage
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: a, namespace: default, generation: 2}
  status:
    initialization: {controlPlaneInitialized: true}
    conditions: [{type: Available, status: "False", reason: NotAvailable, observedGeneration: 1}]
---
name: deletion is no outage
want: {status: Progressing, reason: Deleting}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: a, namespace: default, generation: 1, deletionTimestamp: "2026-03-10T09:00:00Z"}
  status:
    initialization: {controlPlaneInitialized: true}
    conditions: [{type: Available, status: "False", reason: NotAvailable, observedGeneration: 1}]
---
name: an error outranks a stale generation
want: {status: Degraded, reason: VpcFailed}
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata: {name: a, namespace: default, generation: 2}
  status: {observedGeneration: 1, conditions: [{type: Ready, status: "False", severity: Error, reason: VpcFailed}]}
---
name: a warning is routine
want: {status: Progressing, reason: ScalingUp}
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata: {name: a, namespace: default, generation: 1}
  status: {conditions: [{type: Ready, status: "False", severity: Warning, reason: ScalingUp}]}
---
name: a topology that cannot be built
want: {status: Degraded, reason: ReconcileFailed}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: a, namespace: default, generation: 1}
  status:
    conditions:
      - {type: Available, status: "False", reason: NotAvailable, observedGeneration: 1}
      - {type: TopologyReconciled, status: "False", reason: ReconcileFailed, observedGeneration: 1}
---
name: an upgrade deferred on purpose
want: {status: Healthy, note: md-0 is held}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: a, namespace: default, generation: 1}
  status:
    conditions:
      - {type: Available, status: "True", reason: Available, observedGeneration: 1}
      - type: TopologyReconciled
        status: "False"
        reason: MachineDeploymentsUpgradeDeferred
        message: md-0 is held
        observedGeneration: 1
---
name: the pause annotation counts with any value
want: {status: Suspended}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: a, namespace: default, generation: 1, annotations: {cluster.x-k8s.io/paused: ""}}
  status:
    initialization: {controlPlaneInitialized: true}
    conditions: [{type: Available, status: "False", reason: NotAvailable, observedGeneration: 1}]
---
name: just resumed
want: {status: Progressing}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: a, namespace: default, generation: 2}
  status:
    conditions:
      - {type: Available, status: "True", reason: Available, observedGeneration: 1}
      - {type: Paused, status: "True", reason: Paused, observedGeneration: 1}
---
name: it fails with its infrastructure
want: {status: Degraded, rootCauses: [AWSCluster/i]}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: a, namespace: default, generation: 1}
  spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSCluster, name: i}}
  status: {conditions: [{type: Available, status: "False", reason: NotAvailable, observedGeneration: 1}]}
context:
  - apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
    kind: AWSCluster
    metadata: {name: i, namespace: default}
    status: {conditions: [{type: Ready, status: "False", severity: Error, reason: VpcFailed}]}
---
name: it fails with its control plane
want: {status: Degraded, rootCauses: [AWSManagedControlPlane/cp]}
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata: {name: a, namespace: default, generation: 1}
  spec: {controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: AWSManagedControlPlane, name: cp}}
  status: {conditions: [{type: Ready, status: "False", severity: Info, reason: Waiting}]}
context:
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    kind: AWSManagedControlPlane
    metadata: {name: cp, namespace: default}
    status: {failureMessage: EKS failed}
---
name: it fails with a Machine
want: {status: Degraded, rootCauses: [Machine/m]}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: c, namespace: default, generation: 1}
  status: {conditions: [{type: Available, status: "False", reason: NotAvailable, observedGeneration: 1}]}
context:
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata: {name: m, namespace: default, labels: {cluster.x-k8s.io/cluster-name: c}}
    status: {failureReason: CreateError}
---
name: "first provisioning: only severity Info, never initialised"
want: {status: Progressing}
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata: {name: maple, namespace: fleet, generation: 2}
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: maple-cp
      namespace: fleet
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: maple
      namespace: fleet
  status:
    observedGeneration: 2
    phase: Provisioning
    infrastructureReady: false
    controlPlaneReady: false
    conditions:
      - type: Ready
        status: "False"
        severity: Info
        reason: NatGatewaysCreationStarted
        message: "3 of 8 completed"
      - type: ControlPlaneInitialized
        status: "False"
        severity: Info
        reason: WaitingForControlPlaneProviderInitialized
      - type: InfrastructureReady
        status: "False"
        severity: Info
        reason: NatGatewaysCreationStarted
        message: "3 of 8 completed"
    v1beta2:
      conditions:
        - type: Available
          status: "False"
          reason: NotAvailable
          message: "* InfrastructureReady: 3 of 8 completed"
          observedGeneration: 2
        - {type: ControlPlaneInitialized, status: "False", reason: NotInitialized, observedGeneration: 2}
        - {type: Paused, status: "False", reason: NotPaused, observedGeneration: 2}
        - {type: Deleting, status: "False", reason: NotDeleting, observedGeneration: 2}
---
name: "Available True; the six False conditions have negative polarity"
want: {status: Healthy}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: oak, namespace: fleet, generation: 2}
  spec:
    controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: oak-cp}
    infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSCluster, name: oak}
  status:
    observedGeneration: 2
    phase: Provisioned
    initialization: {infrastructureProvisioned: true, controlPlaneInitialized: true}
    conditions:
      - {type: Available, status: "True", reason: Available, observedGeneration: 2}
      - {type: RemoteConnectionProbe, status: "True", reason: ProbeSucceeded, observedGeneration: 2}
      - {type: InfrastructureReady, status: "True", reason: Ready, observedGeneration: 2}
      - {type: ControlPlaneInitialized, status: "True", reason: Initialized, observedGeneration: 2}
      - {type: ControlPlaneAvailable, status: "True", reason: Available, observedGeneration: 2}
      - {type: WorkersAvailable, status: "True", reason: Available, observedGeneration: 2}
      - {type: RollingOut, status: "False", reason: NotRollingOut, observedGeneration: 2}
      - {type: Remediating, status: "False", reason: NotRemediating, observedGeneration: 2}
      - {type: ScalingDown, status: "False", reason: NotScalingDown, observedGeneration: 2}
      - {type: ScalingUp, status: "False", reason: NotScalingUp, observedGeneration: 2}
      - {type: Paused, status: "False", reason: NotPaused, observedGeneration: 2}
      - {type: Deleting, status: "False", reason: NotDeleting, observedGeneration: 2}
    deprecated: {v1beta1: {conditions: [{type: Ready, status: "True"}]}}
---
name: "Available False but the control plane was never initialised; phase Provisioned is not health"
want: {status: Progressing}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: rowan, namespace: fleet, generation: 2}
  spec:
    controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: rowan-cp}
    infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSCluster, name: rowan}
  status:
    observedGeneration: 2
    phase: Provisioned
    initialization: {infrastructureProvisioned: true}
    conditions:
      - type: Available
        status: "False"
        reason: NotAvailable
        message: "* ControlPlaneAvailable: waiting for the first machine"
        observedGeneration: 2
      - {type: InfrastructureReady, status: "True", reason: Ready, observedGeneration: 2}
      - {type: ControlPlaneInitialized, status: "False", reason: NotInitialized, observedGeneration: 2}
      - type: ControlPlaneAvailable
        status: "False"
        reason: NotAvailable
        message: waiting for the first machine
        observedGeneration: 2
      - type: ScalingUp
        status: "True"
        reason: ScalingUp
        message: control plane going from 0 to 3 replicas
        observedGeneration: 2
      - {type: RollingOut, status: "False", reason: NotRollingOut, observedGeneration: 2}
      - {type: Paused, status: "False", reason: NotPaused, observedGeneration: 2}
      - {type: Deleting, status: "False", reason: NotDeleting, observedGeneration: 2}
---
name: "spec.paused; status is frozen, so the lagging generation is expected"
want: {status: Suspended}
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata: {name: spruce, namespace: fleet, generation: 3}
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      kind: AWSManagedControlPlane
      name: spruce-cp
      namespace: fleet
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSManagedCluster
      name: spruce
      namespace: fleet
    paused: true
  status:
    observedGeneration: 2
    phase: Provisioned
    infrastructureReady: true
    controlPlaneReady: true
    conditions:
      - {type: Ready, status: "True"}
      - {type: ControlPlaneReady, status: "True"}
      - {type: InfrastructureReady, status: "True"}
    v1beta2:
      conditions:
        - {type: Available, status: "True", reason: Available, observedGeneration: 2}
        - {type: Paused, status: "True", reason: Paused, observedGeneration: 3}
---
name: Ready=False at severity Info in phase Provisioning is ordinary bring-up
want: {status: Progressing}
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata: {name: harbour-east, namespace: fleet, generation: 1}
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: harbour-east-cp
    infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: DockerCluster, name: harbour-east}
  status:
    observedGeneration: 1
    phase: Provisioning
    conditions:
      - {type: Ready, status: "False", reason: WaitingForControlPlane, severity: Info}
      - type: ControlPlaneInitialized
        status: "False"
        reason: WaitingForControlPlaneProviderInitialized
        severity: Info
      - {type: ControlPlaneReady, status: "False", reason: WaitingForControlPlane, severity: Info}
      - {type: InfrastructureReady, status: "False", reason: WaitingForInfrastructure, severity: Info}
---
name: a failure that nothing clears, after the recovery
want: {status: Healthy, note: an earlier failure is on record}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: a, namespace: default}
  status:
    deprecated: {v1beta1: {failureMessage: the control plane was upgraded by AWS}}
    conditions:
      - {type: Available, status: "True", reason: Available}
---
name: a failure that is copied from a provider can end there
want: {status: Degraded, terminal: false}
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata: {name: a, namespace: default}
  status:
    failureMessage: no such VPC
---
name: the controller did not find the control plane
want: {status: Degraded, missing: [KubeadmControlPlane/cp]}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: a, namespace: default}
  spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: cp}}
  status:
    conditions:
      - {type: Available, status: "False", reason: NotAvailable}
      - {type: ControlPlaneAvailable, status: "False", reason: ObjectDoesNotExist, message: KubeadmControlPlane does not exist}
---
name: the control plane is only left out of the dump
want: {status: Progressing, missing: []}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: a, namespace: default}
  spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: cp}}
  status:
    conditions:
      - {type: Available, status: "False", reason: NotAvailable}
      - {type: ControlPlaneAvailable, status: "False", reason: NotAvailable}
---
name: a group of workers that was added has not come up in half an hour
want: {status: Degraded, reason: NotAvailable}
now: "2026-01-01T00:30:00Z"
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: a, namespace: default}
  status:
    initialization: {controlPlaneInitialized: true}
    conditions:
      - {type: Available, status: "False", reason: NotAvailable, message: "* WorkersAvailable: 0 available replicas",
         lastTransitionTime: "2026-01-01T00:00:00Z"}
      - {type: WorkerMachinesReady, status: "False", reason: NotReady, message: Waiting for a Node}
