name: the controller manager is silent
want: {status: Degraded, reason: LeaderSilent}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: kube-controller-manager, namespace: kube-system}
  spec:
    holderIdentity: cp-1_63c0a62f-3b0c-427b-a828-b8beaad649ab
    leaseDurationSeconds: 15
    renewTime: '2026-03-02T09:00:00.000000Z'
context:
  - apiVersion: coordination.k8s.io/v1
    kind: Lease
    metadata: {name: n1, namespace: kube-node-lease}
    spec: {holderIdentity: n1, leaseDurationSeconds: 15, renewTime: '2026-03-02T11:59:58.000000Z'}
---
name: the scheduler is silent, and its pod crashes
want: {status: Degraded, rootCauses: [Pod/kube-scheduler-cp]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: kube-scheduler, namespace: kube-system}
  spec:
    holderIdentity: cp-1_63c0a62f-3b0c-427b-a828-b8beaad649ab
    leaseDurationSeconds: 15
    renewTime: '2026-03-02T09:00:00.000000Z'
context:
  - apiVersion: coordination.k8s.io/v1
    kind: Lease
    metadata: {name: n1, namespace: kube-node-lease}
    spec: {holderIdentity: n1, leaseDurationSeconds: 15, renewTime: '2026-03-02T11:59:58.000000Z'}
  - apiVersion: v1
    kind: Pod
    metadata: {name: kube-scheduler-cp, namespace: kube-system, labels: {component: kube-scheduler}}
    status:
      phase: Running
      conditions: [{type: Ready, status: "False"}]
      containerStatuses: [{name: a, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]
---
name: a node's heartbeat is the witness
want: {status: Degraded, reason: LeaderSilent}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: kube-controller-manager, namespace: kube-system}
  spec:
    holderIdentity: cp-1_63c0a62f-3b0c-427b-a828-b8beaad649ab
    leaseDurationSeconds: 15
    renewTime: '2026-03-02T09:00:00.000000Z'
context:
  - apiVersion: v1
    kind: Node
    metadata: {name: n1}
    status: {conditions: [{type: Ready, status: "True", lastHeartbeatTime: '2026-03-02T11:58:00Z'}]}
---
name: it was just renewed
want: {status: Unchecked, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: kube-controller-manager, namespace: kube-system}
  spec:
    holderIdentity: cp-1_63c0a62f-3b0c-427b-a828-b8beaad649ab
    leaseDurationSeconds: 15
    renewTime: '2026-03-02T11:59:58.000000Z'
context:
  - apiVersion: coordination.k8s.io/v1
    kind: Lease
    metadata: {name: n1, namespace: kube-node-lease}
    spec: {holderIdentity: n1, leaseDurationSeconds: 15, renewTime: '2026-03-02T11:59:58.000000Z'}
---
name: the whole dump is old
want: {status: Unchecked, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: kube-controller-manager, namespace: kube-system}
  spec:
    holderIdentity: cp-1_63c0a62f-3b0c-427b-a828-b8beaad649ab
    leaseDurationSeconds: 15
    renewTime: '2026-03-02T09:00:00.000000Z'
context:
  - apiVersion: coordination.k8s.io/v1
    kind: Lease
    metadata: {name: n1, namespace: kube-node-lease}
    spec: {holderIdentity: n1, leaseDurationSeconds: 15, renewTime: '2026-03-02T09:00:00.000000Z'}
---
name: no node is a witness
want: {status: Unchecked, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: kube-controller-manager, namespace: kube-system}
  spec:
    holderIdentity: cp-1_63c0a62f-3b0c-427b-a828-b8beaad649ab
    leaseDurationSeconds: 15
    renewTime: '2026-03-02T09:00:00.000000Z'
---
name: an uninstalled operator left it
want: {status: Unchecked, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: lock, namespace: app}
  spec:
    holderIdentity: op-1_63c0a62f-3b0c-427b-a828-b8beaad649ab
    leaseDurationSeconds: 15
    renewTime: '2026-03-02T09:00:00.000000Z'
context:
  - apiVersion: coordination.k8s.io/v1
    kind: Lease
    metadata: {name: n1, namespace: kube-node-lease}
    spec: {holderIdentity: n1, leaseDurationSeconds: 15, renewTime: '2026-03-02T11:59:58.000000Z'}
---
name: a newer pod of the same name never held it
want: {status: Unchecked, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: lock, namespace: app}
  spec:
    holderIdentity: op-1_63c0a62f-3b0c-427b-a828-b8beaad649ab
    leaseDurationSeconds: 15
    renewTime: '2026-03-02T09:00:00.000000Z'
context:
  - apiVersion: coordination.k8s.io/v1
    kind: Lease
    metadata: {name: n1, namespace: kube-node-lease}
    spec: {holderIdentity: n1, leaseDurationSeconds: 15, renewTime: '2026-03-02T11:59:58.000000Z'}
  - apiVersion: v1
    kind: Pod
    metadata: {name: op-1, namespace: app, creationTimestamp: '2026-03-02T09:01:00Z'}
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
name: a pod that is older than the last renewal held it
want: {status: Degraded, reason: LeaderSilent}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: lock, namespace: app}
  spec:
    holderIdentity: op-1_63c0a62f-3b0c-427b-a828-b8beaad649ab
    leaseDurationSeconds: 15
    renewTime: '2026-03-02T09:00:00.000000Z'
context:
  - apiVersion: coordination.k8s.io/v1
    kind: Lease
    metadata: {name: n1, namespace: kube-node-lease}
    spec: {holderIdentity: n1, leaseDurationSeconds: 15, renewTime: '2026-03-02T11:59:58.000000Z'}
  - apiVersion: v1
    kind: Pod
    metadata: {name: op-1, namespace: app, creationTimestamp: '2026-03-02T08:00:00Z'}
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
name: an operator's pod runs and does not lead
want: {status: Degraded, reason: LeaderSilent}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: lock, namespace: app}
  spec:
    holderIdentity: op-1_63c0a62f-3b0c-427b-a828-b8beaad649ab
    leaseDurationSeconds: 15
    renewTime: '2026-03-02T09:00:00.000000Z'
context:
  - apiVersion: coordination.k8s.io/v1
    kind: Lease
    metadata: {name: n1, namespace: kube-node-lease}
    spec: {holderIdentity: n1, leaseDurationSeconds: 15, renewTime: '2026-03-02T11:59:58.000000Z'}
  - apiVersion: v1
    kind: Pod
    metadata: {name: op-1, namespace: app}
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
---
name: that operator leads under another Lease
want: {status: Unchecked, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: lock, namespace: app}
  spec:
    holderIdentity: op-1_63c0a62f-3b0c-427b-a828-b8beaad649ab
    leaseDurationSeconds: 15
    renewTime: '2026-03-02T09:00:00.000000Z'
context:
  - apiVersion: coordination.k8s.io/v1
    kind: Lease
    metadata: {name: n1, namespace: kube-node-lease}
    spec: {holderIdentity: n1, leaseDurationSeconds: 15, renewTime: '2026-03-02T11:59:58.000000Z'}
  - apiVersion: v1
    kind: Pod
    metadata: {name: op-1, namespace: app}
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  - apiVersion: coordination.k8s.io/v1
    kind: Lease
    metadata: {name: other, namespace: app}
    spec:
      holderIdentity: op-1_63c0a62f-3b0c-427b-a828-b8beaad649ab
      leaseDurationSeconds: 15
      renewTime: '2026-03-02T11:59:58.000000Z'
---
name: a pod took it as a lock
want: {status: Unchecked, notes: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: lock, namespace: app}
  spec: {holderIdentity: op-1, leaseDurationSeconds: 15, renewTime: '2026-03-02T09:00:00.000000Z'}
context:
  - apiVersion: coordination.k8s.io/v1
    kind: Lease
    metadata: {name: n1, namespace: kube-node-lease}
    spec: {holderIdentity: n1, leaseDurationSeconds: 15, renewTime: '2026-03-02T11:59:58.000000Z'}
  - apiVersion: v1
    kind: Pod
    metadata: {name: op-1, namespace: app}
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
