name: a change that nobody has looked at
want: {status: Degraded, rootCauses: [Lease/kube-controller-manager]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: app, generation: 2}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, availableReplicas: 1}
context:
  - apiVersion: coordination.k8s.io/v1
    kind: Lease
    metadata: {name: kube-controller-manager, namespace: kube-system}
    spec:
      holderIdentity: cp-1_63c0a62f-3b0c-427b-a828-b8beaad649ab
      leaseDurationSeconds: 15
      renewTime: '2026-03-02T09:00:00.000000Z'
  - apiVersion: coordination.k8s.io/v1
    kind: Lease
    metadata: {name: n1, namespace: kube-node-lease}
    spec: {holderIdentity: n1, leaseDurationSeconds: 15, renewTime: '2026-03-02T11:59:58.000000Z'}
---
name: the controller manager leads
want: {status: Progressing, rootCauses: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: app, generation: 2}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, availableReplicas: 1}
context:
  - apiVersion: coordination.k8s.io/v1
    kind: Lease
    metadata: {name: kube-controller-manager, namespace: kube-system}
    spec:
      holderIdentity: cp-1_63c0a62f-3b0c-427b-a828-b8beaad649ab
      leaseDurationSeconds: 15
      renewTime: '2026-03-02T11:59:58.000000Z'
  - apiVersion: coordination.k8s.io/v1
    kind: Lease
    metadata: {name: n1, namespace: kube-node-lease}
    spec: {holderIdentity: n1, leaseDurationSeconds: 15, renewTime: '2026-03-02T11:59:58.000000Z'}
---
name: a CronJob that is no longer scheduled
want: {status: Degraded, rootCauses: [Lease/kube-controller-manager]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: dump, namespace: app}
  spec: {schedule: '@hourly'}
  status: {lastScheduleTime: '2026-03-02T08:00:00Z'}
context:
  - apiVersion: coordination.k8s.io/v1
    kind: Lease
    metadata: {name: kube-controller-manager, namespace: kube-system}
    spec:
      holderIdentity: cp-1_63c0a62f-3b0c-427b-a828-b8beaad649ab
      leaseDurationSeconds: 15
      renewTime: '2026-03-02T09:00:00.000000Z'
  - apiVersion: coordination.k8s.io/v1
    kind: Lease
    metadata: {name: n1, namespace: kube-node-lease}
    spec: {holderIdentity: n1, leaseDurationSeconds: 15, renewTime: '2026-03-02T11:59:58.000000Z'}
---
name: a failure that it has seen is not its doing
want: {status: Degraded, rootCauses: []}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: a, namespace: app}
  status: {conditions: [{type: Failed, status: "True"}]}
context:
  - apiVersion: coordination.k8s.io/v1
    kind: Lease
    metadata: {name: kube-controller-manager, namespace: kube-system}
    spec:
      holderIdentity: cp-1_63c0a62f-3b0c-427b-a828-b8beaad649ab
      leaseDurationSeconds: 15
      renewTime: '2026-03-02T09:00:00.000000Z'
  - apiVersion: coordination.k8s.io/v1
    kind: Lease
    metadata: {name: n1, namespace: kube-node-lease}
    spec: {holderIdentity: n1, leaseDurationSeconds: 15, renewTime: '2026-03-02T11:59:58.000000Z'}
