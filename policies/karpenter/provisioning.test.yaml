name: ready, with nothing launched
want: {status: Healthy}
object:
  apiVersion: karpenter.sh/v1
  kind: NodePool
  metadata: {name: a}
  status:
    conditions:
      - {type: Ready, status: "True"}
      - {type: NodeRegistrationHealthy, status: "Unknown"}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: karpenter.k8s.aws/v1
  kind: EC2NodeClass
  metadata: {name: a}
---
name: a release without conditions
want: {status: Unchecked}
object:
  apiVersion: karpenter.sh/v1beta1
  kind: NodePool
  metadata: {name: a}
  status: {resources: {cpu: "8"}}
---
name: its nodes do not register
want: {status: Degraded, reason: RegistrationFailed}
object:
  apiVersion: karpenter.sh/v1
  kind: NodePool
  metadata: {name: a}
  status:
    conditions:
      - {type: Ready, status: "True"}
      - {type: NodeRegistrationHealthy, status: "False", reason: RegistrationFailed}
---
name: its class is still being resolved
want: {status: Progressing}
object:
  apiVersion: karpenter.sh/v1
  kind: NodePool
  metadata: {name: a}
  status:
    conditions:
      - {type: Ready, status: "False", reason: UnhealthyDependents}
      - {type: NodeClassReady, status: "False", reason: NodeClassReadinessUnknown}
---
name: no subnet matches
want: {status: Degraded, reason: SubnetsNotFound}
object:
  apiVersion: karpenter.k8s.aws/v1
  kind: EC2NodeClass
  metadata: {name: a}
  status:
    conditions:
      - {type: Ready, status: "False", reason: UnhealthyDependents}
      - {type: SubnetsReady, status: "False", reason: SubnetsNotFound}
---
name: its class has failed
want: {status: Degraded, rootCauses: [EC2NodeClass/a]}
object:
  apiVersion: karpenter.sh/v1
  kind: NodePool
  metadata: {name: a}
  spec: {template: {spec: {nodeClassRef: {kind: EC2NodeClass, name: a}}}}
  status:
    conditions:
      - {type: Ready, status: "False", reason: UnhealthyDependents}
context:
  - apiVersion: karpenter.k8s.aws/v1
    kind: EC2NodeClass
    metadata: {name: a}
    status:
      conditions:
        - {type: Ready, status: "False"}
---
name: its node class does not exist
want:
  status: Degraded
  missing: [EC2NodeClass/gpu]
object:
  apiVersion: karpenter.sh/v1
  kind: NodePool
  metadata: {name: a, generation: 2}
  spec:
    template:
      spec:
        nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: gpu}
  status:
    conditions:
      - {type: NodeClassReady, status: 'False', reason: NodeClassNotFound, message: NodeClass not found on cluster,
        observedGeneration: 2}
      - {type: Ready, status: 'False', reason: UnhealthyDependents, message: NodeClassReady=False, observedGeneration: 2}
---
name: it was edited after its node class was not found
want:
  status: Progressing
  missing: []
object:
  apiVersion: karpenter.sh/v1
  kind: NodePool
  metadata: {name: a, generation: 2}
  spec:
    template:
      spec:
        nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: gpu}
  status:
    conditions:
      - {type: NodeClassReady, status: 'False', reason: NodeClassNotFound, message: NodeClass not found on cluster,
        observedGeneration: 1}
      - {type: Ready, status: 'False', reason: UnhealthyDependents, message: NodeClassReady=False, observedGeneration: 1}
