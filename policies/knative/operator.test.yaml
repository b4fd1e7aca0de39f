name: installed
want: {status: Healthy}
object:
  apiVersion: operator.knative.dev/v1beta1
  kind: KnativeServing
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Ready, status: "True"}, {type: InstallSucceeded, status: "True"}]}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: operator.knative.dev/v1beta1
  kind: KnativeServing
  metadata: {name: a, namespace: shop}
---
name: the install failed
want: {status: Degraded}
object:
  apiVersion: operator.knative.dev/v1beta1
  kind: KnativeServing
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "False", reason: Error}
      - {type: InstallSucceeded, status: "False", reason: Error}
---
name: the target cluster is absent
want: {status: Degraded}
object:
  apiVersion: operator.knative.dev/v1beta1
  kind: KnativeServing
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "False", reason: ClusterProfileNotFound}
      - {type: TargetClusterResolved, status: "False", reason: ClusterProfileNotFound}
---
name: a dependency is being installed
want: {status: Progressing}
object:
  apiVersion: operator.knative.dev/v1beta1
  kind: KnativeServing
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: Ready, status: "False", reason: Installing}
      - {type: DependenciesInstalled, status: "False", reason: Installing}
---
name: deployments are starting
want: {status: Progressing}
object:
  apiVersion: operator.knative.dev/v1beta1
  kind: KnativeEventing
  metadata:
    name: eventing-main
    namespace: knative-eventing
    creationTimestamp: '2026-09-14T09:30:00Z'
    generation: 1
  spec: {}
  status:
    observedGeneration: 1
    conditions:
      - {type: DependenciesInstalled, status: "True", lastTransitionTime: '2026-09-14T09:30:20Z'}
      - type: DeploymentsAvailable
        status: "False"
        reason: NotReady
        message: two deployments are still starting
        lastTransitionTime: '2026-09-14T09:30:25Z'
      - {type: InstallSucceeded, status: "True", lastTransitionTime: '2026-09-14T09:30:20Z'}
      - type: Ready
        status: "False"
        reason: NotReady
        message: two deployments are still starting
        lastTransitionTime: '2026-09-14T09:30:25Z'
      - {type: VersionMigrationEligible, status: "True", lastTransitionTime: '2026-09-14T09:30:01Z'}
