name: recovered from a failure
want: {status: Healthy}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: CloneSet
  metadata: {name: a, namespace: shop}
  spec: {replicas: 4}
  status:
    replicas: 4
    updatedAvailableReplicas: 4
    conditions:
      - {type: FailedUpdate, status: "True"}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: DaemonSet
  metadata: {name: a, namespace: shop}
---
name: a release without updatedAvailableReplicas
want: {status: Healthy}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: StatefulSet
  metadata: {name: a, namespace: shop}
  spec: {replicas: 4}
  status: {replicas: 4, updatedReplicas: 4, availableReplicas: 4}
---
name: updating
want: {status: Progressing, reason: Updating}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: CloneSet
  metadata: {name: a, namespace: shop}
  spec: {replicas: 4}
  status: {replicas: 4, updatedReplicas: 2, availableReplicas: 4}
---
name: pods cannot be updated
want: {status: Degraded, reason: FailedUpdate}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: CloneSet
  metadata: {name: a, namespace: shop}
  spec: {replicas: 4}
  status:
    replicas: 4
    availableReplicas: 4
    conditions:
      - {type: FailedUpdate, status: "True", message: forbidden}
---
name: past its deadline
want: {status: Degraded, reason: ProgressDeadlineExceeded}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: CloneSet
  metadata: {name: a, namespace: shop}
  spec: {replicas: 4}
  status:
    replicas: 4
    availableReplicas: 3
    conditions:
      - {type: Progressing, status: "False", reason: ProgressDeadlineExceeded}
---
name: paused
want: {status: Suspended, reason: Paused}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: CloneSet
  metadata: {name: a, namespace: shop}
  spec: {replicas: 4, updateStrategy: {paused: true}}
  status: {replicas: 4, availableReplicas: 4}
---
name: paused with nothing serving
want: {status: Progressing, impact: down}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: CloneSet
  metadata: {name: a, namespace: shop}
  spec: {replicas: 4, updateStrategy: {paused: true}}
  status: {replicas: 4, updatedReplicas: 4}
---
name: at a partition given as a percentage
want: {status: Suspended, reason: Partitioned}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: CloneSet
  metadata: {name: a, namespace: shop}
  spec: {replicas: 4, updateStrategy: {partition: 50%}}
  status: {replicas: 4, updatedReplicas: 2, availableReplicas: 4}
---
name: at its partition, with no new pod available
want: {status: Progressing}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: CloneSet
  metadata: {name: a, namespace: shop}
  spec: {replicas: 4, updateStrategy: {rollingUpdate: {partition: 3}}}
  status: {replicas: 4, updatedReplicas: 1, availableReplicas: 3}
---
name: OnDelete keeps old pods
want: {status: Healthy}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: StatefulSet
  metadata: {name: a, namespace: shop}
  spec: {replicas: 4, updateStrategy: {type: OnDelete}}
  status: {replicas: 4, availableReplicas: 4}
---
name: a daemon set that matches no node
want: {status: Healthy}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: DaemonSet
  metadata: {name: a, namespace: shop}
  status: {desiredNumberScheduled: 0}
---
name: a daemon set that is starting
want: {status: Progressing}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: DaemonSet
  metadata: {name: a, namespace: shop}
  status: {desiredNumberScheduled: 3, updatedNumberScheduled: 3, numberAvailable: 2}
---
name: sidecars are current
want: {status: Healthy}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: SidecarSet
  metadata: {name: a}
  status: {matchedPods: 2, updatedPods: 2, readyPods: 2}
---
name: a subset cannot be made
want: {status: Degraded}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: UnitedDeployment
  metadata: {name: a, namespace: shop}
  spec: {replicas: 4}
  status:
    replicas: 4
    readyReplicas: 2
    conditions:
      - {type: SubsetProvisioned, status: "False", reason: Error}
