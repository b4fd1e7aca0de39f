name: all available
want: {status: Healthy}
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-a, namespace: app, generation: 1}
  spec: {replicas: 2}
  status: {observedGeneration: 1, replicas: 2, availableReplicas: 2}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-a, namespace: app, generation: 1}
  spec: {replicas: 0}
---
name: the controller has not seen it
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-a, namespace: app, generation: 1}
  spec: {replicas: 0}
  status: {replicas: 0}
---
name: a stale generation
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-a, namespace: app, generation: 2}
  spec: {replicas: 1}
  status: {observedGeneration: 1, replicas: 1, availableReplicas: 1}
---
name: short of pods
want: {status: Progressing, reason: Unavailable, impact: partial}
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-a, namespace: app, generation: 1}
  spec: {replicas: 3}
  status: {observedGeneration: 1, replicas: 3, availableReplicas: 1}
---
name: a ReplicationController with no pod available
want: {status: Progressing, impact: down}
object:
  apiVersion: v1
  kind: ReplicationController
  metadata: {name: web, namespace: app, generation: 1}
  spec: {replicas: 1}
  status: {observedGeneration: 1, replicas: 1}
---
name: scaling down
want: {status: Progressing, reason: ScalingDown}
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-a, namespace: app, generation: 1}
  spec: {replicas: 1}
  status: {observedGeneration: 1, replicas: 2, availableReplicas: 2}
---
name: refused by a quota
want: {status: Degraded, reason: FailedCreate, rootCauses: [ResourceQuota/compute]}
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-a, namespace: app, generation: 1}
  spec: {replicas: 1}
  status:
    observedGeneration: 1
    replicas: 0
    availableReplicas: 0
    conditions:
      - type: ReplicaFailure
        status: "True"
        reason: FailedCreate
        message: 'pods "web-1" is forbidden: exceeded quota: compute, requested: cpu=1, used: cpu=4, limited: cpu=4'
context:
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: compute, namespace: app}}
---
name: its ServiceAccount is absent
want: {status: Degraded, rootCauses: [ServiceAccount/web]}
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-a, namespace: app, generation: 1}
  spec: {replicas: 1}
  status:
    observedGeneration: 1
    replicas: 0
    availableReplicas: 0
    conditions:
      - type: ReplicaFailure
        status: "True"
        reason: FailedCreate
        message: 'error looking up service account app/web: serviceaccount "web" not found'
---
name: its PriorityClass is absent
want: {status: Degraded, rootCauses: [PriorityClass/high]}
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-a, namespace: app, generation: 1}
  spec: {replicas: 1}
  status:
    observedGeneration: 1
    replicas: 0
    availableReplicas: 0
    conditions:
      - {type: ReplicaFailure, status: "True", reason: FailedCreate, message: no PriorityClass with name high was found}
---
name: a webhook does not answer
want: {status: Degraded, rootCauses: [Service/hook]}
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-a, namespace: app, generation: 1}
  spec: {replicas: 1}
  status:
    observedGeneration: 1
    replicas: 0
    availableReplicas: 0
    conditions:
      - type: ReplicaFailure
        status: "True"
        reason: FailedCreate
        message: 'failed calling webhook "a.example.com": Post "https://hook.app.svc:443/": no endpoints'
context:
  - {apiVersion: v1, kind: Service, metadata: {name: hook, namespace: app}, spec: {selector: {app: hook}}, status: {}}
  - {apiVersion: v1, kind: Endpoints, metadata: {name: hook, namespace: app}}
---
name: an old revision on its way to zero
want: {status: Progressing, gates: false}
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-a
    namespace: app
    generation: 1
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, controller: true}]
  spec: {replicas: 0}
  status: {observedGeneration: 1, replicas: 1, availableReplicas: 1}
---
name: a broken revision that a rollout is replacing
want: {status: Degraded, gates: false}
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-a
    namespace: app
    generation: 1
    annotations: {deployment.kubernetes.io/revision: "1"}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, controller: true}]
  spec: {replicas: 1}
  status: {observedGeneration: 1, replicas: 1, availableReplicas: 0}
context:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: app, generation: 2, annotations: {deployment.kubernetes.io/revision: "2"}}
    spec: {replicas: 1}
    status:
      observedGeneration: 2
      replicas: 2
      updatedReplicas: 1
      availableReplicas: 0
      conditions: [{type: Progressing, status: "True", reason: ReplicaSetUpdated}]
  - apiVersion: v1
    kind: Pod
    metadata:
      name: web-1
      namespace: app
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-a, controller: true}]
    status: {phase: Running, containerStatuses: [{name: web, state: {waiting: {reason: CrashLoopBackOff}}}]}
---
name: a broken current revision
want: {status: Degraded, gates: true, rootCauses: [Pod/web-1]}
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-a
    namespace: app
    generation: 1
    annotations: {deployment.kubernetes.io/revision: "2"}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, controller: true}]
  spec: {replicas: 1}
  status: {observedGeneration: 1, replicas: 1, availableReplicas: 0}
context:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: app, generation: 2, annotations: {deployment.kubernetes.io/revision: "2"}}
    spec: {replicas: 1}
    status:
      observedGeneration: 2
      replicas: 1
      updatedReplicas: 1
      availableReplicas: 0
      conditions: [{type: Progressing, status: "True", reason: ReplicaSetUpdated}]
  - apiVersion: v1
    kind: Pod
    metadata:
      name: web-1
      namespace: app
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-a, controller: true}]
    status: {phase: Running, containerStatuses: [{name: web, state: {waiting: {reason: CrashLoopBackOff}}}]}
---
name: it counts as available a pod that is killed for memory again and again
want: {status: Degraded, impact: partial, rootCauses: [Pod/web-1]}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-a, namespace: app}
  spec: {replicas: 1}
  status: {replicas: 1, availableReplicas: 1}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: web-1
      namespace: app
      creationTimestamp: "2026-03-01T12:00:00Z"
      ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-a, controller: true}]
    status:
      phase: Running
      conditions: [{type: Ready, status: "True"}]
      containerStatuses:
        - name: web
          ready: true
          restartCount: 40
          state: {running: {startedAt: "2026-03-02T11:45:00Z"}}
          lastState:
            terminated:
              {exitCode: 137, reason: OOMKilled, startedAt: "2026-03-02T11:05:00Z", finishedAt: "2026-03-02T11:44:59Z"}
---
name: the advice names what the quota is full of
want: {status: Degraded, next: Raise requests.memory in the quota}
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-a, namespace: app}
  status:
    replicas: 0
    conditions:
      - type: ReplicaFailure
        status: "True"
        reason: FailedCreate
        message: >-
          exceeded quota: team, requested: requests.memory=1Gi, used: requests.memory=4Gi, limited: requests.memory=4Gi
