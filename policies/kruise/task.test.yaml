name: pulled everywhere
want: {status: Healthy}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: ImagePullJob
  metadata: {name: a, namespace: shop}
  status: {desired: 2, succeeded: 2}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: ImagePullJob
  metadata: {name: a, namespace: shop}
---
name: pulling
want: {status: Progressing}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: ImagePullJob
  metadata: {name: a, namespace: shop}
  status: {desired: 2, succeeded: 1}
---
name: a namespace failed
want: {status: Degraded}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: ResourceDistribution
  metadata: {name: a}
  status: {desired: 2, succeeded: 1, failed: 1}
---
name: finished short
want: {status: Degraded}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: ImageListPullJob
  metadata: {name: a, namespace: shop}
  status: {desired: 2, succeeded: 1, completionTime: "2026-03-01T00:00:00Z"}
---
name: a container was restarted
want: {status: Healthy}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: ContainerRecreateRequest
  metadata: {name: a, namespace: shop}
  spec: {containers: [{name: web}]}
  status: {phase: Completed, containerRecreateStates: [{name: web, phase: Succeeded}]}
---
name: a container could not be restarted
want: {status: Degraded}
object:
  apiVersion: apps.kruise.io/v1alpha1
  kind: ContainerRecreateRequest
  metadata: {name: a, namespace: shop}
  spec: {containers: [{name: web}]}
  status: {phase: Completed, containerRecreateStates: [{name: web, phase: Failed}]}
