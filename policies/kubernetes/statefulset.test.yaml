name: all ready
want: {status: Healthy}
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: app, generation: 1}
  spec: {replicas: 3}
  status:
    observedGeneration: 1
    replicas: 3
    readyReplicas: 3
    updatedReplicas: 3
    currentRevision: a
    updateRevision: a
---
name: an old controller counts no updated pods
want: {status: Healthy}
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: app, generation: 1}
  spec: {replicas: 3}
  status:
    observedGeneration: 1
    replicas: 3
    readyReplicas: 3
    currentReplicas: 3
    currentRevision: a
    updateRevision: a
---
name: scaled to zero
want: {status: Healthy}
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: app, generation: 1}
  spec: {replicas: 0}
  status: {observedGeneration: 1, replicas: 0, currentRevision: a, updateRevision: b}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: app, generation: 1}
  spec: {replicas: 0}
---
name: a stale generation
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: app, generation: 2}
  spec: {replicas: 3}
  status: {observedGeneration: 1, replicas: 3, readyReplicas: 3, updatedReplicas: 3}
---
name: rolling out
want: {status: Progressing, reason: RollingOut, message: "1 of 3 updated"}
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: app, generation: 1}
  spec: {replicas: 3}
  status:
    observedGeneration: 1
    replicas: 3
    readyReplicas: 3
    updatedReplicas: 1
    currentRevision: a
    updateRevision: b
---
name: updated down to its partition
want: {status: Healthy}
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: app, generation: 1}
  spec: {replicas: 3, updateStrategy: {rollingUpdate: {partition: 2}}}
  status:
    observedGeneration: 1
    replicas: 3
    readyReplicas: 3
    updatedReplicas: 1
    currentRevision: a
    updateRevision: b
---
name: not yet updated above its partition
want: {status: Progressing, message: "0 of 1 updated"}
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: app, generation: 1}
  spec: {replicas: 3, updateStrategy: {rollingUpdate: {partition: 2}}}
  status: {observedGeneration: 1, replicas: 3, readyReplicas: 3, currentRevision: a, updateRevision: b}
---
name: OnDelete leaves updates to the user
want: {status: Healthy}
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: app, generation: 1}
  spec: {replicas: 3, updateStrategy: {type: OnDelete}}
  status:
    observedGeneration: 1
    replicas: 3
    readyReplicas: 3
    currentReplicas: 3
    currentRevision: a
    updateRevision: b
---
name: OnDelete still needs ready pods
want: {status: Progressing, reason: Unavailable}
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: app, generation: 1}
  spec: {replicas: 3, updateStrategy: {type: OnDelete}}
  status: {observedGeneration: 1, replicas: 3, readyReplicas: 2, currentRevision: a, updateRevision: b}
---
name: "rolled back, and the only pod is of the abandoned revision"
want: {status: Progressing, reason: RollingOut}
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: app, generation: 1}
  spec: {replicas: 1}
  status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, currentRevision: a, updateRevision: a}
---
name: "ready, but not yet for minReadySeconds"
want: {status: Progressing, message: "2 of 3"}
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: app, generation: 1}
  spec: {replicas: 3, minReadySeconds: 30}
  status: {observedGeneration: 1, replicas: 3, readyReplicas: 3, availableReplicas: 2}
---
name: scaling down
want: {status: Progressing, reason: ScalingDown}
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: app, generation: 1}
  spec: {replicas: 2}
  status: {observedGeneration: 1, replicas: 3, readyReplicas: 3, updatedReplicas: 3}
---
name: a pod crashes
want: {status: Degraded, rootCauses: [Pod/db-0]}
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: app, generation: 1}
  spec: {replicas: 3}
  status: {observedGeneration: 1, replicas: 1}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: db-0
      namespace: app
      ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: db, controller: true}]
    status: {phase: Running, containerStatuses: [{name: web, state: {waiting: {reason: CrashLoopBackOff}}}]}
---
name: refused by a quota
want: {status: Degraded, reason: FailedCreate, rootCauses: [ResourceQuota/compute]}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: app, generation: 1}
  spec: {replicas: 3}
  status: {observedGeneration: 1, replicas: 1}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: failedcreate-20, namespace: app}
    involvedObject: {kind: StatefulSet, namespace: app, name: db}
    type: Warning
    reason: FailedCreate
    message: 'pods "web-1" is forbidden: exceeded quota: compute, requested: cpu=1, used: cpu=4, limited: cpu=4'
    lastTimestamp: "2026-03-02T11:59:40Z"
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: compute, namespace: app}}
---
name: a pod was created after the refusal
want: {status: Progressing}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: app, generation: 1}
  spec: {replicas: 3}
  status: {observedGeneration: 1, replicas: 1}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: failedcreate-90, namespace: app}
    involvedObject: {kind: StatefulSet, namespace: app, name: db}
    type: Warning
    reason: FailedCreate
    message: 'pods "web-1" is forbidden: exceeded quota: compute, requested: cpu=1, used: cpu=4, limited: cpu=4'
    lastTimestamp: "2026-03-02T11:58:30Z"
  - apiVersion: v1
    kind: Event
    metadata: {name: successfulcreate-30, namespace: app}
    involvedObject: {kind: StatefulSet, namespace: app, name: db}
    type: Normal
    reason: SuccessfulCreate
    message: created
    lastTimestamp: "2026-03-02T11:59:30Z"
---
name: the template is fixed, and the broken pod stays
want: {status: Degraded, reason: PodNotReplaced, message: until you delete it, rootCauses: [Pod/db-1]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: app}
  spec: {replicas: 2}
  status: {replicas: 2, readyReplicas: 1, currentReplicas: 1, currentRevision: db-a, updateRevision: db-c}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: db-1
      namespace: app
      labels: {controller-revision-hash: db-b}
      ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: db, controller: true}]
    status:
      phase: Running
      conditions: [{type: Ready, status: "False"}]
      containerStatuses: [{name: a, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]
---
name: the pod fails on the newest template
want: {status: Degraded, reason: BlockedByFailure}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: app}
  spec: {replicas: 2}
  status: {replicas: 2, readyReplicas: 1, currentReplicas: 1, currentRevision: db-a, updateRevision: db-c}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: db-1
      namespace: app
      labels: {controller-revision-hash: db-c}
      ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: db, controller: true}]
    status:
      phase: Running
      conditions: [{type: Ready, status: "False"}]
      containerStatuses: [{name: a, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]
---
name: the pod is below the partition
want: {status: Degraded, reason: BlockedByFailure}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: app}
  spec: {replicas: 2, updateStrategy: {rollingUpdate: {partition: 2}}}
  status: {replicas: 2, readyReplicas: 1, currentReplicas: 1, currentRevision: db-a, updateRevision: db-c}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: db-1
      namespace: app
      labels: {controller-revision-hash: db-a}
      ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: db, controller: true}]
    status:
      phase: Running
      conditions: [{type: Ready, status: "False"}]
      containerStatuses: [{name: a, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]
---
name: in parallel, the controller replaces it by itself
want: {status: Degraded, reason: BlockedByFailure}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: app}
  spec: {replicas: 2, podManagementPolicy: Parallel}
  status: {replicas: 2, readyReplicas: 1, currentReplicas: 1, currentRevision: db-a, updateRevision: db-c}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: db-1
      namespace: app
      labels: {controller-revision-hash: db-b}
      ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: db, controller: true}]
    status:
      phase: Running
      conditions: [{type: Ready, status: "False"}]
      containerStatuses: [{name: a, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]
---
name: an old pod is briefly not ready
want: {status: Progressing}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: app}
  spec: {replicas: 2}
  status: {replicas: 2, readyReplicas: 1, currentReplicas: 1, currentRevision: db-a, updateRevision: db-c}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: db-1
      namespace: app
      labels: {controller-revision-hash: db-a}
      ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: db, controller: true}]
    status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: '2026-03-02T11:59:00Z'}]}
