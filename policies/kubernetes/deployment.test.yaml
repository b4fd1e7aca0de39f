name: rolled out
want: {status: Healthy, message: "3 of 3 available"}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: app, generation: 2}
  spec: {replicas: 3}
  status: {observedGeneration: 2, replicas: 3, updatedReplicas: 3, availableReplicas: 3}
---
name: scaled to zero
want: {status: Healthy}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: app, generation: 2}
  spec: {replicas: 0}
  status: {observedGeneration: 2, replicas: 0, updatedReplicas: 0, availableReplicas: 0}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: app, generation: 1}
  spec: {replicas: 0}
---
name: a stale generation
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: app, generation: 3}
  spec: {replicas: 3}
  status: {observedGeneration: 2, replicas: 3, updatedReplicas: 3, availableReplicas: 3}
---
name: rolling out
want: {status: Progressing, reason: RollingOut, message: "1 of 3 updated"}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: app, generation: 2}
  spec: {replicas: 3}
  status: {observedGeneration: 2, replicas: 4, updatedReplicas: 1, availableReplicas: 3}
---
name: an old pod is left
want: {status: Progressing, reason: RollingOut, message: "waiting for updated pods, with 1 old pod"}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: app, generation: 2}
  spec: {replicas: 3}
  status: {observedGeneration: 2, replicas: 4, updatedReplicas: 3, availableReplicas: 3}
---
name: "new pods are starting, within the deadline"
want: {status: Progressing, reason: RollingOut}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: app, generation: 2}
  spec: {replicas: 3}
  status:
    observedGeneration: 2
    replicas: 3
    updatedReplicas: 3
    availableReplicas: 0
    conditions:
      - {type: Available, status: "False", lastTransitionTime: "2026-03-02T11:45:00Z"}
      - {type: Progressing, status: "True", reason: ReplicaSetUpdated, lastUpdateTime: "2026-03-02T11:59:30Z"}
---
name: scaling up is no rollout
want: {status: Progressing, reason: Unavailable, impact: partial}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: app, generation: 2}
  spec: {replicas: 5}
  status:
    observedGeneration: 2
    replicas: 3
    updatedReplicas: 3
    availableReplicas: 3
    conditions: [{type: Progressing, status: "True", reason: NewReplicaSetAvailable}]
---
name: scaling down
want: {status: Progressing, reason: ScalingDown}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: app, generation: 2}
  spec: {replicas: 2}
  status:
    observedGeneration: 2
    replicas: 3
    updatedReplicas: 3
    availableReplicas: 3
    conditions: [{type: Progressing, status: "True", reason: NewReplicaSetAvailable}]
---
name: the deadline has passed
want: {status: Degraded, reason: ProgressDeadlineExceeded, terminal: true, message: old version still serving}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: app, generation: 2}
  spec: {replicas: 3}
  status:
    observedGeneration: 2
    replicas: 4
    updatedReplicas: 1
    availableReplicas: 3
    conditions: [{type: Progressing, status: "False", reason: ProgressDeadlineExceeded, message: timed out}]
---
name: an old deadline does not fail the deploy that fixes it
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: app, generation: 3}
  spec: {replicas: 3}
  status:
    observedGeneration: 2
    replicas: 4
    updatedReplicas: 1
    availableReplicas: 3
    conditions: [{type: Progressing, status: "False", reason: ProgressDeadlineExceeded, message: timed out}]
---
name: "rolled back, with the condition left over"
want: {status: Healthy}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: app, generation: 2}
  spec: {replicas: 3}
  status:
    observedGeneration: 2
    replicas: 3
    updatedReplicas: 3
    availableReplicas: 3
    conditions: [{type: Progressing, status: "False", reason: ProgressDeadlineExceeded, message: timed out}]
---
name: a quota may clear without a rollout
want: {status: Degraded, reason: FailedCreate, terminal: false, rootCauses: [ResourceQuota/compute]}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: app, generation: 2}
  spec: {replicas: 3}
  status:
    observedGeneration: 2
    replicas: 1
    updatedReplicas: 1
    availableReplicas: 1
    conditions:
      - {type: Progressing, status: "False", reason: ProgressDeadlineExceeded, message: timed out}
      - type: ReplicaFailure
        status: "True"
        reason: FailedCreate
        message: 'pods "web-1" is forbidden: exceeded quota: compute, requested: cpu=1, used: cpu=4, limited: cpu=4'
context:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: compute, namespace: app}}
---
name: its ReplicaSet is refused
want: {status: Degraded, reason: ReplicaSetCreateError}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: app, generation: 3}
  spec: {replicas: 3}
  status:
    observedGeneration: 2
    replicas: 3
    updatedReplicas: 3
    availableReplicas: 3
    conditions: [{type: Progressing, status: "False", reason: ReplicaSetCreateError, message: denied}]
---
name: its ReplicaSet is refused, though the generation is observed and the counts are full
want: {status: Degraded, reason: ReplicaSetCreateError}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: app, generation: 3}
  spec: {replicas: 0}
  status:
    observedGeneration: 3
    conditions:
      - {type: Available, status: "True", reason: MinimumReplicasAvailable}
      - {type: Progressing, status: "False", reason: ReplicaSetCreateError, message: denied}
---
name: "unavailable for a minute, and no cause is invented"
want: {status: Progressing, impact: down, rootCauses: [], missing: []}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: app, generation: 2}
  spec: {replicas: 3}
  status:
    observedGeneration: 2
    replicas: 3
    updatedReplicas: 3
    availableReplicas: 0
    conditions:
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable}
      - {type: Available, status: "False", lastTransitionTime: "2026-03-02T11:59:00Z"}
---
name: unavailable for too long
want: {status: Degraded, reason: Unavailable}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: app, generation: 2}
  spec: {replicas: 3}
  status:
    observedGeneration: 2
    replicas: 3
    updatedReplicas: 3
    availableReplicas: 0
    conditions:
      - {type: Progressing, status: "True", reason: NewReplicaSetAvailable}
      - {type: Available, status: "False", lastTransitionTime: "2026-03-02T11:48:20Z"}
---
name: "its pod crashes, and the replaced one is no cause"
want: {status: Degraded, rootCauses: [Pod/web-1]}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: app, generation: 2}
  spec: {replicas: 1}
  status:
    observedGeneration: 2
    replicas: 1
    updatedReplicas: 1
    availableReplicas: 0
    conditions: [{type: Progressing, status: "True", reason: NewReplicaSetAvailable}]
context:
  - apiVersion: apps/v1
    kind: ReplicaSet
    metadata:
      name: web-a
      namespace: app
      generation: 1
      ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, controller: true}]
    spec: {replicas: 1}
    status: {observedGeneration: 1, replicas: 1, availableReplicas: 0}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: web-1
      namespace: app
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-a, controller: true}]
    status: {phase: Running, containerStatuses: [{name: web, state: {waiting: {reason: CrashLoopBackOff}}}]}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: web-0
      namespace: app
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-a, controller: true}]
    status: {phase: Failed, reason: Evicted, message: "The node was low on resource: memory."}
---
name: paused with a template pending
want: {status: Suspended, reason: Paused}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: app, generation: 2}
  spec: {replicas: 3, paused: true}
  status: {observedGeneration: 2, replicas: 3, updatedReplicas: 0, availableReplicas: 3}
---
name: paused with no pod available
want: {status: Degraded, reason: Unavailable}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: app, generation: 2}
  spec: {replicas: 3, paused: true}
  status: {observedGeneration: 2, replicas: 3, updatedReplicas: 3, availableReplicas: 0}
---
name: paused and long below its minimum
want: {status: Degraded, reason: Unavailable}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: app, generation: 2}
  spec: {replicas: 3, paused: true}
  status:
    observedGeneration: 2
    replicas: 3
    updatedReplicas: 0
    availableReplicas: 1
    conditions: [{type: Available, status: "False", lastTransitionTime: "2026-03-02T11:48:20Z"}]
---
name: paused after its deadline had passed
want: {status: Degraded, reason: ProgressDeadlineExceeded}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: app, generation: 2}
  spec: {replicas: 3, paused: true}
  status:
    observedGeneration: 2
    replicas: 4
    updatedReplicas: 1
    availableReplicas: 3
    conditions: [{type: Progressing, status: "False", reason: ProgressDeadlineExceeded, message: timed out}]
---
name: being deleted
want: {status: Progressing, reason: Deleting}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: app, generation: 2, deletionTimestamp: "2026-03-02T11:59:55Z"}
  spec: {replicas: 3}
  status: {observedGeneration: 2, replicas: 3, updatedReplicas: 3, availableReplicas: 3}
---
name: a deadline from before the old pods were removed for a new template is not final
want: {status: Degraded, reason: ProgressDeadlineExceeded, terminal: false}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: app, generation: 3}
  spec: {replicas: 1, strategy: {type: Recreate}}
  status:
    observedGeneration: 3
    replicas: 1
    conditions: [{type: Progressing, status: "False", reason: ProgressDeadlineExceeded, message: timed out}]
---
name: the deadline of a revision that is being rolled back is not final
want: {status: Degraded, reason: ProgressDeadlineExceeded, terminal: false}
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: app, generation: 3, annotations: {deployment.kubernetes.io/revision: "3"}}
  spec: {replicas: 1}
  status:
    observedGeneration: 3
    replicas: 2
    updatedReplicas: 1
    availableReplicas: 1
    conditions:
      - type: Progressing
        status: "False"
        reason: ProgressDeadlineExceeded
        message: ReplicaSet "web-bad" has timed out progressing.
context:
  - apiVersion: apps/v1
    kind: ReplicaSet
    metadata: {name: web-bad, namespace: app, annotations: {deployment.kubernetes.io/revision: "2"}}
---
name: its pods are found without their ReplicaSet
want: {status: Degraded, rootCauses: [Pod/web-5c6d-x]}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec: {selector: {matchLabels: {app: web}}}
  status: {replicas: 1, updatedReplicas: 1}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: web-5c6d-x
      namespace: shop
      labels: {app: web, pod-template-hash: 5c6d}
      ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: web-5c6d, controller: true}
    status:
      phase: Pending
      conditions:
        - type: PodScheduled
          status: "False"
          reason: Unschedulable
          lastTransitionTime: "2026-05-01T11:00:00Z"
---
name: but not those of another Deployment with the same labels
want: {status: Progressing, rootCauses: []}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  spec: {selector: {matchLabels: {app: web}}}
  status: {replicas: 1, updatedReplicas: 1}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: web-canary-5c6d-x
      namespace: shop
      labels: {app: web, pod-template-hash: 5c6d}
      ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: web-canary-5c6d, controller: true}
    status:
      phase: Pending
      conditions:
        - type: PodScheduled
          status: "False"
          reason: Unschedulable
          lastTransitionTime: "2026-05-01T11:00:00Z"
---
name: an outage is as old as its start, not as the deadline
want: {status: Degraded, since: "2026-05-01T11:30:00Z"}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop}
  status:
    replicas: 1
    updatedReplicas: 1
    conditions:
      - {type: Available, status: "False", lastTransitionTime: "2026-05-01T11:30:00Z"}
      - type: Progressing
        status: "False"
        reason: ProgressDeadlineExceeded
        lastTransitionTime: "2026-05-01T11:40:00Z"
