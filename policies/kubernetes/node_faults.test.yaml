name: a problem detector's fault
want: {status: Degraded, reason: ContainerdUnhealthy, next: Drain the node}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Node
  metadata: {name: n1}
  status:
    conditions:
      - {type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}
      - {type: ContainerRuntimeUnhealthy, status: "True", reason: ContainerdUnhealthy}
---
name: a monitor whose condition is good when True
want: {status: Degraded, reason: IPAMDNotReady}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Node
  metadata: {name: n1}
  status:
    conditions:
      - {type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}
      - {type: NetworkingReady, status: "False", reason: IPAMDNotReady}
---
name: a notice is no fault
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Node
  metadata: {name: n1}
  status:
    conditions:
      - {type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}
      - {type: SysctlChanged, status: "True"}
      - {type: KernelDeadlock, status: "False"}
      - {type: NetworkingReady, status: "True"}
---
name: a budget blocks the drain
want: {status: Degraded, rootCauses: [PodDisruptionBudget/web], next: loosen the budget}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Node
  metadata: {name: n1, deletionTimestamp: '2026-03-02T11:00:00Z'}
  status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
context:
  - apiVersion: v1
    kind: Pod
    metadata: {name: web-n1, namespace: app, labels: {app: web}}
    spec: {nodeName: n1}
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web, namespace: app}
    spec: {selector: {matchLabels: {app: web}}}
    status: {expectedPods: 1, currentHealthy: 1, desiredHealthy: 1, disruptionsAllowed: 0}
---
name: the budget allows the eviction
want: {status: Degraded, rootCauses: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Node
  metadata: {name: n1, deletionTimestamp: '2026-03-02T11:00:00Z'}
  status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
context:
  - apiVersion: v1
    kind: Pod
    metadata: {name: web-n1, namespace: app, labels: {app: web}}
    spec: {nodeName: n1}
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web, namespace: app}
    spec: {selector: {matchLabels: {app: web}}}
    status: {expectedPods: 1, currentHealthy: 1, desiredHealthy: 0, disruptionsAllowed: 1}
---
name: a cordoned node whose drain keeps failing
want: {status: Degraded, reason: FailedToDrain, rootCauses: [PodDisruptionBudget/web]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Node
  metadata: {name: n1}
  spec: {unschedulable: true}
  status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
context:
  - apiVersion: v1
    kind: Pod
    metadata: {name: web-n1, namespace: app, labels: {app: web}}
    spec: {nodeName: n1}
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web, namespace: app}
    spec: {selector: {matchLabels: {app: web}}}
    status: {expectedPods: 1, currentHealthy: 1, desiredHealthy: 1, disruptionsAllowed: 0}
  - apiVersion: v1
    kind: Event
    metadata: {name: e32, namespace: app}
    involvedObject: {kind: Node, name: n1}
    type: Warning
    reason: FailedToDrain
    message: cannot evict pod
    firstTimestamp: '2026-03-02T11:00:00Z'
    lastTimestamp: '2026-03-02T11:59:55Z'
---
name: a cordon alone is no drain
want: {status: Suspended, note: would keep a drain from evicting pod web-n1}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: v1
  kind: Node
  metadata: {name: n1}
  spec: {unschedulable: true}
  status: {conditions: [{type: Ready, status: "True", lastTransitionTime: '2026-03-01T12:00:00Z'}]}
context:
  - apiVersion: v1
    kind: Pod
    metadata: {name: web-n1, namespace: app, labels: {app: web}}
    spec: {nodeName: n1}
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  - apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web, namespace: app}
    spec: {selector: {matchLabels: {app: web}}}
    status: {expectedPods: 1, currentHealthy: 1, desiredHealthy: 1, disruptionsAllowed: 0}
