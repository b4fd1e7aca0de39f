name: rolled out
want: {status: Healthy}
object:
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata: {name: a, namespace: shop}
  spec: {replicas: 2}
  status:
    availableReplicas: 2
    conditions:
      - {type: Available, status: "True"}
      - {type: Progressing, status: "True", reason: NewReplicationControllerAvailable}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata: {name: a, namespace: shop}
---
name: scaled to zero
want: {status: Healthy}
object:
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata: {name: a, namespace: shop}
  spec: {replicas: 0}
  status:
    replicas: 0
    conditions:
      - {type: Available, status: "False"}
      - {type: Progressing, status: "True", reason: NewReplicationControllerAvailable}
---
name: a finished test deployment
want: {status: Healthy}
object:
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata: {name: a, namespace: shop}
  spec: {replicas: 2, test: true}
  status:
    conditions:
      - {type: Available, status: "False"}
      - {type: Progressing, status: "True", reason: NewReplicationControllerAvailable}
---
name: short of pods
want: {status: Progressing, reason: ReplicasUnavailable}
object:
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata: {name: a, namespace: shop}
  spec: {replicas: 2}
  status:
    availableReplicas: 1
    conditions: [{type: Progressing, status: "True", reason: NewReplicationControllerAvailable}]
---
name: rolling
want: {status: Progressing}
object:
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata: {name: a, namespace: shop}
  spec: {replicas: 2}
  status:
    availableReplicas: 2
    conditions: [{type: Progressing, status: "True", reason: NewReplicationControllerCreated}]
---
name: the first rollout waits for its deployer
want: {status: Progressing}
object:
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata: {name: a, namespace: shop}
  spec: {replicas: 2}
  status: {replicas: 0, conditions: [{type: Available, status: "False"}, {type: Progressing, status: Unknown}]}
---
name: down, and no rollout has begun
want: {status: Degraded, impact: down}
object:
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata: {name: a, namespace: shop}
  spec: {replicas: 2}
  status: {replicas: 2, conditions: [{type: Available, status: "False"}, {type: Progressing, status: Unknown}]}
---
name: the rollout timed out
want: {status: Degraded, reason: ProgressDeadlineExceeded}
object:
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata: {name: a, namespace: shop}
  spec: {replicas: 2}
  status:
    availableReplicas: 2
    conditions: [{type: Progressing, status: "False", reason: ProgressDeadlineExceeded}]
---
name: paused
want: {status: Suspended}
object:
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata: {name: a, namespace: shop}
  spec: {replicas: 2, paused: true}
  status: {replicas: 2, availableReplicas: 2}
---
name: paused with no pod available
want: {status: Progressing}
object:
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata: {name: a, namespace: shop}
  spec: {replicas: 2, paused: true}
  status:
    replicas: 2
    conditions: [{type: Progressing, status: "True", reason: NewReplicationControllerAvailable}]
