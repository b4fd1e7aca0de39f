name: available on every node
want: {status: Healthy}
object:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent, namespace: app, generation: 1}
  status:
    observedGeneration: 1
    desiredNumberScheduled: 3
    currentNumberScheduled: 3
    updatedNumberScheduled: 3
    numberAvailable: 3
---
name: no node is selected
want: {status: Healthy, reason: NoNodes}
object:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent, namespace: app, generation: 1}
  status:
    observedGeneration: 1
    desiredNumberScheduled: 0
    currentNumberScheduled: 0
    updatedNumberScheduled: 0
    numberAvailable: 0
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent, namespace: app, generation: 1}
---
name: "only the API server's zero counts"
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent, namespace: app, generation: 1}
  status: {desiredNumberScheduled: 0}
---
name: a stale generation
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent, namespace: app, generation: 2}
  status:
    observedGeneration: 1
    desiredNumberScheduled: 3
    currentNumberScheduled: 3
    updatedNumberScheduled: 3
    numberAvailable: 3
---
name: rolling out
want: {status: Progressing, reason: RollingOut}
object:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent, namespace: app, generation: 1}
  status:
    observedGeneration: 1
    desiredNumberScheduled: 3
    currentNumberScheduled: 3
    updatedNumberScheduled: 1
    numberAvailable: 3
---
name: OnDelete leaves updates to the user
want: {status: Healthy}
object:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent, namespace: app, generation: 1}
  spec: {updateStrategy: {type: OnDelete}}
  status:
    observedGeneration: 1
    desiredNumberScheduled: 3
    currentNumberScheduled: 3
    updatedNumberScheduled: 0
    numberAvailable: 3
---
name: a pod is on a dead node
want: {status: Degraded, impact: partial, rootCauses: [Node/n1]}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent, namespace: app, generation: 1}
  status:
    observedGeneration: 1
    desiredNumberScheduled: 3
    currentNumberScheduled: 3
    updatedNumberScheduled: 3
    numberAvailable: 2
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: agent-1
      namespace: app
      ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]
    spec: {nodeName: n1}
    status:
      phase: Running
      conditions:
        - {type: Ready, status: "False", reason: ContainersNotReady, lastTransitionTime: "2026-03-02T11:59:00Z"}
  - apiVersion: v1
    kind: Node
    metadata: {name: n1}
    status: {conditions: [{type: Ready, status: Unknown, reason: NodeStatusUnknown}]}
---
name: refused by admission
want: {status: Degraded, reason: FailedCreate, impact: down}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent, namespace: app, generation: 1}
  status:
    observedGeneration: 1
    desiredNumberScheduled: 3
    currentNumberScheduled: 0
    updatedNumberScheduled: 0
    numberAvailable: 0
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: failedcreate-20, namespace: app}
    involvedObject: {kind: DaemonSet, namespace: app, name: agent}
    type: Warning
    reason: FailedCreate
    message: violates PodSecurity
    lastTimestamp: "2026-03-02T11:59:40Z"
---
name: a refusal that is over
want: {status: Healthy}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent, namespace: app, generation: 1}
  status:
    observedGeneration: 1
    desiredNumberScheduled: 3
    currentNumberScheduled: 3
    updatedNumberScheduled: 3
    numberAvailable: 3
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: failedcreate-20, namespace: app}
    involvedObject: {kind: DaemonSet, namespace: app, name: agent}
    type: Warning
    reason: FailedCreate
    message: violates PodSecurity
    lastTimestamp: "2026-03-02T11:59:40Z"
