name: no status
want: {status: Progressing}
object: {apiVersion: resources.gardener.cloud/v1alpha1, kind: ManagedResource, metadata: {name: a, namespace: garden}}
---
name: a condition is absent
want: {status: Progressing, reason: ConditionAbsent}
object:
  apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata: {name: a, namespace: garden}
  status: {conditions: [{type: ResourcesApplied, status: "True"}, {type: ResourcesHealthy, status: "True"}]}
---
name: an absent observed generation is 0
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata: {name: a, namespace: garden, generation: 1}
  status:
    conditions:
      - {type: ResourcesApplied, status: "True"}
      - {type: ResourcesHealthy, status: "True"}
      - {type: ResourcesProgressing, status: "False"}
---
name: an old failure does not fail the change that fixes it
want: {status: Progressing}
object:
  apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata: {name: a, namespace: garden, generation: 2}
  status:
    observedGeneration: 1
    conditions:
      - {type: ResourcesApplied, status: "True"}
      - {type: ResourcesHealthy, status: "False", reason: DeploymentUnhealthy, message: no replica}
      - {type: ResourcesProgressing, status: "False"}
---
name: being deleted
want: {status: Progressing, reason: Deleting}
object:
  apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata: {name: a, namespace: garden, deletionTimestamp: "2026-03-10T09:00:00Z"}
  status:
    conditions:
      - {type: ResourcesApplied, status: Progressing, reason: DeletionPending}
      - {type: ResourcesHealthy, status: "False", reason: DeletionPending}
---
name: a failed deletion
want: {status: Degraded, reason: DeletionFailed}
object:
  apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata: {name: a, namespace: garden, deletionTimestamp: "2026-03-10T09:00:00Z"}
  status: {conditions: [{type: ResourcesApplied, status: "False", reason: DeletionFailed}]}
---
name: the check itself failed
want: {status: Unknown}
object:
  apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata: {name: a, namespace: garden}
  status:
    conditions:
      - {type: ResourcesApplied, status: "True"}
      - {type: ResourcesHealthy, status: Unknown, reason: HealthCheckError}
      - {type: ResourcesProgressing, status: "False"}
---
name: within the threshold
want: {status: Progressing}
now: "2026-03-10T09:59:00Z"
params: {progressingThreshold: "1h"}
object:
  apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata: {name: a, namespace: garden}
  status:
    conditions:
      - {type: ResourcesApplied, status: "True"}
      - {type: ResourcesHealthy, status: "True"}
      - type: ResourcesProgressing
        status: "True"
        reason: DeploymentProgressing
        lastTransitionTime: "2026-03-10T09:00:00Z"
---
name: past the threshold
want: {status: Degraded, reason: ProgressingRolloutStuck}
now: "2026-03-10T10:01:00Z"
params: {progressingThreshold: "1h"}
object:
  apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata: {name: a, namespace: garden}
  status:
    conditions:
      - {type: ResourcesApplied, status: "True"}
      - {type: ResourcesHealthy, status: "True"}
      - type: ResourcesProgressing
        status: "True"
        reason: DeploymentProgressing
        lastTransitionTime: "2026-03-10T09:00:00Z"
---
name: it fails with what it applied
want: {status: Degraded, rootCauses: [Etcd/e]}
object:
  apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata: {name: a, namespace: garden}
  spec: {class: seed}
  status:
    resources: [{apiVersion: druid.gardener.cloud/v1alpha1, kind: Etcd, namespace: garden, name: e}]
    conditions:
      - {type: ResourcesApplied, status: "True"}
      - {type: ResourcesHealthy, status: "True"}
      - type: ResourcesProgressing
        status: "True"
        reason: DeploymentProgressing
        lastTransitionTime: "2026-03-10T09:00:00Z"
context:
  - apiVersion: druid.gardener.cloud/v1alpha1
    kind: Etcd
    metadata: {name: e, namespace: garden}
    status: {conditions: [{type: Ready, status: "False", reason: QuorumLost}]}
---
name: without a class its objects are in another cluster
want: {status: Progressing}
object:
  apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata: {name: a, namespace: garden}
  status:
    resources: [{apiVersion: druid.gardener.cloud/v1alpha1, kind: Etcd, namespace: garden, name: e}]
    conditions:
      - {type: ResourcesApplied, status: "True"}
      - {type: ResourcesHealthy, status: "True"}
      - type: ResourcesProgressing
        status: "True"
        reason: DeploymentProgressing
        lastTransitionTime: "2026-03-10T09:00:00Z"
context:
  - apiVersion: druid.gardener.cloud/v1alpha1
    kind: Etcd
    metadata: {name: e, namespace: garden}
    status: {conditions: [{type: Ready, status: "False", reason: QuorumLost}]}
---
name: "applied, healthy, not progressing"
want: {status: Healthy}
object:
  apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata: {name: istio, namespace: istio-system, generation: 1}
  spec: {class: seed}
  status:
    observedGeneration: 1
    conditions:
      - {type: ResourcesApplied, status: "True", reason: ApplySucceeded, message: Applied.}
      - {type: ResourcesHealthy, status: "True", reason: ResourcesHealthy, message: Checks passed.}
      - {type: ResourcesProgressing, status: "False", reason: ResourcesRolledOut, message: Rolled out.}
---
name: ResourcesHealthy False
want: {status: Degraded}
object:
  apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata: {name: team-dashboards, namespace: garden, generation: 1}
  spec: {class: seed}
  status:
    observedGeneration: 1
    conditions:
      - {type: ResourcesApplied, status: "True", reason: ApplySucceeded, message: Applied.}
      - type: ResourcesHealthy
        status: "False"
        reason: DeploymentUnhealthy
        message: Deployment garden/team-dashboards has no available replica
      - {type: ResourcesProgressing, status: "False", reason: ResourcesRolledOut, message: Rolled out.}
---
name: ResourcesHealthy False
want: {status: Degraded}
object:
  apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata: {name: etcd-druid, namespace: garden, generation: 1}
  spec: {class: seed}
  status:
    observedGeneration: 1
    conditions:
      - {type: ResourcesApplied, status: "True", reason: ApplySucceeded, message: Applied.}
      - type: ResourcesHealthy
        status: "False"
        reason: DeploymentUnhealthy
        message: Deployment garden/etcd-druid has no available replica
      - {type: ResourcesProgressing, status: "False", reason: ResourcesRolledOut, message: Rolled out.}
---
name: observedGeneration lags and nothing has failed
want: {status: Progressing}
object:
  apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata: {name: system, namespace: garden, generation: 3}
  spec: {class: seed}
  status:
    observedGeneration: 2
    conditions:
      - {type: ResourcesApplied, status: "True", reason: ApplySucceeded, message: Applied.}
      - {type: ResourcesHealthy, status: "True", reason: ResourcesHealthy, message: Checks passed.}
      - {type: ResourcesProgressing, status: "False", reason: ResourcesRolledOut, message: Rolled out.}
---
name: a rollout has just begun
want: {status: Progressing}
object:
  apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata: {name: vpa, namespace: garden, generation: 1}
  spec: {class: seed}
  status:
    observedGeneration: 1
    conditions:
      - {type: ResourcesApplied, status: "True", reason: ApplySucceeded, message: Applied.}
      - {type: ResourcesHealthy, status: "True", reason: ResourcesHealthy, message: Checks passed.}
      - type: ResourcesProgressing
        status: "True"
        reason: DeploymentProgressing
        message: "Deployment garden/vpa-updater: 1 of 2 replicas updated"
---
name: ResourcesHealthy False
want: {status: Degraded}
object:
  apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata: {name: garden-system-virtual, namespace: garden, generation: 1}
  status:
    observedGeneration: 1
    conditions:
      - {type: ResourcesApplied, status: "True", reason: ApplySucceeded, message: Applied.}
      - type: ResourcesHealthy
        status: "False"
        reason: ConfigMapMissing
        message: ConfigMap garden/settings was not found
      - {type: ResourcesProgressing, status: "False", reason: ResourcesRolledOut, message: Rolled out.}
---
name: ApplyFailed outranks the lagging generation that it causes
want: {status: Degraded}
object:
  apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata: {name: shoot-core-coredns, namespace: shoot--dev--web, generation: 4}
  status:
    observedGeneration: 3
    conditions:
      - type: ResourcesApplied
        status: "False"
        reason: ApplyFailed
        message: an admission webhook denied Deployment kube-system/coredns
      - type: ResourcesHealthy
        status: Unknown
        reason: ChecksPending
        message: Not checked since the content changed.
      - type: ResourcesProgressing
        status: Unknown
        reason: ChecksPending
        message: Not checked since the content changed.
---
name: "being applied, checks pending"
want: {status: Progressing}
object:
  apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata: {name: shoot-core-kube-proxy, namespace: shoot--dev--web, generation: 1}
  status:
    observedGeneration: 1
    conditions:
      - {type: ResourcesApplied, status: Progressing, reason: ApplyProgressing, message: Applying.}
      - type: ResourcesHealthy
        status: Unknown
        reason: ChecksPending
        message: Not checked since the content changed.
      - type: ResourcesProgressing
        status: Unknown
        reason: ChecksPending
        message: Not checked since the content changed.
---
name: the ignore annotation stops reconciling and forces good-looking conditions
want: {status: Suspended}
object:
  apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata:
    name: shoot-core-metrics-server
    namespace: shoot--dev--web
    generation: 1
    annotations: {resources.gardener.cloud/ignore: "true"}
  status:
    observedGeneration: 1
    conditions:
      - {type: ResourcesApplied, status: "True", reason: ManagedResourceIgnored, message: Ignored.}
      - {type: ResourcesHealthy, status: "True", reason: ManagedResourceIgnored, message: Ignored.}
      - {type: ResourcesProgressing, status: "False", reason: ManagedResourceIgnored, message: Ignored.}
---
name: "progressing for 3h: stuck under the 1h chart threshold, which the dump does not show"
want: {status: Progressing}
object:
  apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata: {name: shoot-core-node-exporter, namespace: shoot--dev--web, generation: 1}
  status:
    observedGeneration: 1
    conditions:
      - {type: ResourcesApplied, status: "True", reason: ApplySucceeded, message: Applied.}
      - {type: ResourcesHealthy, status: "True", reason: ResourcesHealthy, message: Checks passed.}
      - type: ResourcesProgressing
        status: "True"
        reason: DaemonSetProgressing
        message: "DaemonSet kube-system/node-exporter: 4 of 6 pods updated"
---
name: a StatefulSet is starting, which is no rollout to Gardener
want: {status: Progressing}
now: "2026-01-01T00:03:00Z"
object:
  apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: ResourcesApplied, status: "True", lastTransitionTime: "2026-01-01T00:00:00Z"}
      - {type: ResourcesHealthy, status: "False", reason: StatefulSetUnhealthy, lastTransitionTime: "2026-01-01T00:00:01Z"}
      - {type: ResourcesProgressing, status: "False"}
---
name: it has not started in a quarter of an hour
want: {status: Degraded}
now: "2026-01-01T00:15:00Z"
object:
  apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: ResourcesApplied, status: "True", lastTransitionTime: "2026-01-01T00:00:00Z"}
      - {type: ResourcesHealthy, status: "False", reason: StatefulSetUnhealthy, lastTransitionTime: "2026-01-01T00:00:01Z"}
      - {type: ResourcesProgressing, status: "False"}
---
name: it had been healthy since the apply
want: {status: Degraded}
now: "2026-01-01T00:03:00Z"
object:
  apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: ResourcesApplied, status: "True", lastTransitionTime: "2026-01-01T00:00:00Z"}
      - {type: ResourcesHealthy, status: "False", reason: StatefulSetUnhealthy, lastTransitionTime: "2026-01-01T00:02:30Z"}
      - {type: ResourcesProgressing, status: "False"}
---
name: a Job failed at once
want: {status: Degraded}
now: "2026-01-01T00:03:00Z"
object:
  apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: ResourcesApplied, status: "True", lastTransitionTime: "2026-01-01T00:00:00Z"}
      - {type: ResourcesHealthy, status: "False", reason: JobUnhealthy, lastTransitionTime: "2026-01-01T00:00:01Z"}
      - {type: ResourcesProgressing, status: "False"}
---
name: a failed apply is being retried
want: {status: Degraded, reason: ApplyFailed}
object:
  apiVersion: resources.gardener.cloud/v1alpha1
  kind: ManagedResource
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: ResourcesApplied, status: Progressing, reason: ApplyFailed, message: no matches for kind}]}
