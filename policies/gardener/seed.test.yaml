name: no status
want: {status: Progressing}
object: {apiVersion: core.gardener.cloud/v1beta1, kind: Seed, metadata: {name: a}}
---
name: the ten defaults of 2022
want: {status: Healthy, reason: SystemComponentsRunning, missing: []}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: s}
  status:
    gardener: {version: v1.50.0}
    conditions: [{type: GardenletReady, status: "True"}, {type: SeedSystemComponentsHealthy, status: "True"}]
context:
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: cluster-autoscaler, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: cluster-identity, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: etcd-druid, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: gardener-seed-admission-controller, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: global-network-policies, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: system, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: vpa, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: istio, namespace: istio-system}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: dependency-watchdog-endpoint, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: dependency-watchdog-probe, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
---
name: each absent one is Missing
want: {status: Degraded, reason: ResourceNotFound, missing: [ManagedResource/istio, ManagedResource/vpa]}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: s}
  status:
    gardener: {version: v1.50.0}
    conditions: [{type: GardenletReady, status: "True"}, {type: SeedSystemComponentsHealthy, status: "True"}]
context:
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: cluster-autoscaler, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: cluster-identity, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: etcd-druid, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: gardener-seed-admission-controller, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: global-network-policies, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: system, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: dependency-watchdog-endpoint, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: dependency-watchdog-probe, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
---
name: watchdogs are off and unlisted objects are ignored
want: {status: Healthy}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: s}
  spec: {settings: {dependencyWatchdog: {endpoint: {enabled: false}, probe: {}}}}
  status:
    gardener: {version: v1.50.0}
    conditions: [{type: GardenletReady, status: "True"}, {type: SeedSystemComponentsHealthy, status: "True"}]
context:
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: cluster-autoscaler, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: cluster-identity, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: etcd-druid, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: gardener-seed-admission-controller, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: global-network-policies, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: system, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: vpa, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: istio, namespace: istio-system}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: team, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "False", reason: DeploymentUnhealthy, message: no replica}
        - {type: ResourcesProgressing, status: "False"}
---
name: a listed one is unhealthy
want: {status: Degraded, reason: DeploymentUnhealthy, rootCauses: [ManagedResource/etcd-druid]}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: s}
  status:
    gardener: {version: v1.50.0}
    conditions: [{type: GardenletReady, status: "True"}, {type: SeedSystemComponentsHealthy, status: "True"}]
context:
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: cluster-autoscaler, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: cluster-identity, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: etcd-druid, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "False", reason: DeploymentUnhealthy, message: no replica}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: gardener-seed-admission-controller, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: global-network-policies, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: system, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: vpa, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: istio, namespace: istio-system}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: dependency-watchdog-endpoint, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: dependency-watchdog-probe, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
---
name: a listed one is outdated and a later failure is reported too
want: {status: Degraded, reason: OutdatedStatus, message: garden/vpa}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: s}
  status:
    gardener: {version: v1.50.0}
    conditions: [{type: GardenletReady, status: "True"}, {type: SeedSystemComponentsHealthy, status: "True"}]
context:
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: cluster-autoscaler, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: cluster-identity, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: etcd-druid, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: gardener-seed-admission-controller, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: global-network-policies, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: system, namespace: garden, generation: 2}
    status:
      observedGeneration: 1
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: vpa, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "False", reason: DeploymentUnhealthy, message: no replica}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: istio, namespace: istio-system}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: dependency-watchdog-endpoint, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: dependency-watchdog-probe, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
---
name: a rollout fails the check without a threshold
want: {status: Degraded, reason: DeploymentProgressing}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: s}
  status:
    gardener: {version: v1.50.0}
    conditions: [{type: GardenletReady, status: "True"}, {type: SeedSystemComponentsHealthy, status: "True"}]
context:
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: cluster-autoscaler, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: cluster-identity, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: etcd-druid, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: gardener-seed-admission-controller, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: global-network-policies, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: system, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: vpa, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - type: ResourcesProgressing
          status: "True"
          reason: DeploymentProgressing
          lastTransitionTime: "2026-03-10T09:00:00Z"
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: istio, namespace: istio-system}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: dependency-watchdog-endpoint, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: dependency-watchdog-probe, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
---
name: gates and managed ingress change the list
want:
  status: Degraded
  missing:
    - ManagedResource/cluster-autoscaler
    - ManagedResource/cluster-identity
    - ManagedResource/dependency-watchdog-endpoint
    - ManagedResource/dependency-watchdog-probe
    - ManagedResource/etcd-druid
    - ManagedResource/gardener-seed-admission-controller
    - ManagedResource/global-network-policies
    - ManagedResource/hvpa
    - ManagedResource/nginx-ingress
    - ManagedResource/system
params: {featureGates: {HVPA: true, ManagedIstio: false}}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: s}
  spec: {dns: {provider: {type: aws}}, ingress: {controller: {kind: nginx}}}
  status:
    gardener: {version: v1.50.0}
    conditions: [{type: GardenletReady, status: "True"}, {type: SeedSystemComponentsHealthy, status: "True"}]
context:
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: vpa, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
---
name: ingress needs a DNS provider and istio its own namespace
want:
  status: Degraded
  missing:
    - ManagedResource/cluster-autoscaler
    - ManagedResource/cluster-identity
    - ManagedResource/dependency-watchdog-endpoint
    - ManagedResource/dependency-watchdog-probe
    - ManagedResource/etcd-druid
    - ManagedResource/gardener-seed-admission-controller
    - ManagedResource/global-network-policies
    - ManagedResource/istio
    - ManagedResource/system
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: s}
  spec: {ingress: {controller: {kind: nginx}}}
  status:
    gardener: {version: v1.50.0}
    conditions: [{type: GardenletReady, status: "True"}, {type: SeedSystemComponentsHealthy, status: "True"}]
context:
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: vpa, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: istio, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
---
name: Bootstrapped dates a Seed without a version
want:
  status: Degraded
  missing:
    - ManagedResource/cluster-autoscaler
    - ManagedResource/cluster-identity
    - ManagedResource/dependency-watchdog-endpoint
    - ManagedResource/dependency-watchdog-probe
    - ManagedResource/etcd-druid
    - ManagedResource/gardener-seed-admission-controller
    - ManagedResource/global-network-policies
    - ManagedResource/istio
    - ManagedResource/system
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: s}
  status:
    conditions:
      - {type: GardenletReady, status: "True"}
      - {type: SeedSystemComponentsHealthy, status: "True"}
      - {type: Bootstrapped, status: "True"}
context:
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: vpa, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
---
name: the list of v1.74
want:
  status: Degraded
  missing:
    - ManagedResource/cluster-autoscaler
    - ManagedResource/dependency-watchdog-prober
    - ManagedResource/dependency-watchdog-weeder
    - ManagedResource/etcd-druid
    - ManagedResource/istio
    - ManagedResource/kube-state-metrics
    - ManagedResource/nginx-ingress
    - ManagedResource/system
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: s}
  status:
    gardener: {version: v1.74.2}
    conditions: [{type: GardenletReady, status: "True"}, {type: SeedSystemComponentsHealthy, status: "True"}]
context:
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: vpa, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
---
name: today only classed objects in the two namespaces count
want: {status: Healthy, missing: []}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: s}
  status:
    gardener: {version: v1.137.0}
    conditions: [{type: GardenletReady, status: "True"}, {type: SeedSystemComponentsHealthy, status: "True"}]
context:
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: vpa, namespace: garden}
    spec: {class: seed}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: virtual, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "False", reason: DeploymentUnhealthy, message: no replica}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: other, namespace: shoot--a}
    spec: {class: seed}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "False", reason: DeploymentUnhealthy, message: no replica}
        - {type: ResourcesProgressing, status: "False"}
---
name: today a classed object in istio-system counts
want: {status: Degraded, rootCauses: [ManagedResource/istio]}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: s}
  status:
    gardener: {version: v1.137.0}
    conditions: [{type: GardenletReady, status: "True"}, {type: SeedSystemComponentsHealthy, status: "True"}]
context:
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: istio, namespace: istio-system}
    spec: {class: seed}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "False", reason: DeploymentUnhealthy, message: no replica}
        - {type: ResourcesProgressing, status: "False"}
---
name: a last operation without a version has no list
want: {status: Healthy, missing: []}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: s}
  status:
    lastOperation: {type: Reconcile, state: Succeeded}
    conditions: [{type: GardenletReady, status: "True"}, {type: SeedSystemComponentsHealthy, status: "True"}]
context:
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: vpa, namespace: garden}
    spec: {class: seed}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
---
name: today a failed apply replaces OutdatedStatus
want: {status: Degraded, reason: ApplyFailed}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: s}
  status:
    gardener: {version: v1.137.0}
    conditions: [{type: GardenletReady, status: "True"}, {type: SeedSystemComponentsHealthy, status: "True"}]
context:
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: vpa, namespace: garden, generation: 2}
    spec: {class: seed}
    status:
      observedGeneration: 1
      conditions:
        - {type: ResourcesApplied, status: "False", reason: ApplyFailed}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
---
name: a condition is absent
want: {status: Degraded, reason: MissingManagedResourceCondition}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: s}
  status:
    gardener: {version: v1.137.0}
    conditions: [{type: GardenletReady, status: "True"}, {type: SeedSystemComponentsHealthy, status: "True"}]
context:
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: vpa, namespace: garden}
    spec: {class: seed}
    status: {conditions: [{type: ResourcesApplied, status: "True"}, {type: ResourcesHealthy, status: "True"}]}
---
name: status Progressing passes the check
want: {status: Healthy}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: s}
  status:
    gardener: {version: v1.137.0}
    conditions: [{type: GardenletReady, status: "True"}, {type: SeedSystemComponentsHealthy, status: "True"}]
context:
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: vpa, namespace: garden}
    spec: {class: seed}
    status:
      conditions:
        - {type: ResourcesApplied, status: Progressing}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
---
name: extra names are required
want: {status: Degraded, missing: [ManagedResource/agent, ManagedResource/audit]}
params: {required: [audit, vpa, ops/agent]}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: s}
  status:
    gardener: {version: v1.137.0}
    conditions: [{type: GardenletReady, status: "True"}, {type: SeedSystemComponentsHealthy, status: "True"}]
context:
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: vpa, namespace: garden}
    spec: {class: seed}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
---
name: a threshold softens a stored True
want: {status: Progressing}
params: {conditionThresholds: {SeedSystemComponentsHealthy: "1m"}}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: s}
  status:
    gardener: {version: v1.137.0}
    conditions: [{type: GardenletReady, status: "True"}, {type: SeedSystemComponentsHealthy, status: "True"}]
context:
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: vpa, namespace: garden}
    spec: {class: seed}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "False", reason: DeploymentUnhealthy, message: no replica}
        - {type: ResourcesProgressing, status: "False"}
---
name: Progressing up to the threshold
want: {status: Progressing}
now: "2026-03-10T09:01:00Z"
params: {conditionThresholds: {SeedSystemComponentsHealthy: "1m"}}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: s}
  status:
    gardener: {version: v1.137.0}
    conditions:
      - {type: GardenletReady, status: "True"}
      - {type: SeedSystemComponentsHealthy, status: Progressing, lastTransitionTime: "2026-03-10T09:00:00Z"}
context:
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: vpa, namespace: garden}
    spec: {class: seed}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "False", reason: DeploymentUnhealthy, message: no replica}
        - {type: ResourcesProgressing, status: "False"}
---
name: Progressing past the threshold
want: {status: Degraded}
now: "2026-03-10T09:02:00Z"
params: {conditionThresholds: {SeedSystemComponentsHealthy: "1m"}}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: s}
  status:
    gardener: {version: v1.137.0}
    conditions:
      - {type: GardenletReady, status: "True"}
      - {type: SeedSystemComponentsHealthy, status: Progressing, lastTransitionTime: "2026-03-10T09:00:00Z"}
context:
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: vpa, namespace: garden}
    spec: {class: seed}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "False", reason: DeploymentUnhealthy, message: no replica}
        - {type: ResourcesProgressing, status: "False"}
---
name: a stored False for the same reason
want: {status: Degraded}
params: {conditionThresholds: {SeedSystemComponentsHealthy: "1m"}}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: s}
  status:
    gardener: {version: v1.137.0}
    conditions:
      - {type: GardenletReady, status: "True"}
      - {type: SeedSystemComponentsHealthy, status: "False", reason: DeploymentUnhealthy}
context:
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: vpa, namespace: garden}
    spec: {class: seed}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "False", reason: DeploymentUnhealthy, message: no replica}
        - {type: ResourcesProgressing, status: "False"}
---
name: a stored False for another reason
want: {status: Progressing}
params: {conditionThresholds: {SeedSystemComponentsHealthy: "1m"}}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: s}
  status:
    gardener: {version: v1.137.0}
    conditions:
      - {type: GardenletReady, status: "True"}
      - {type: SeedSystemComponentsHealthy, status: "False", reason: OutdatedStatus}
context:
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: vpa, namespace: garden}
    spec: {class: seed}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "False", reason: DeploymentUnhealthy, message: no replica}
        - {type: ResourcesProgressing, status: "False"}
---
name: no stored condition to soften
want: {status: Degraded}
params: {conditionThresholds: {SeedSystemComponentsHealthy: "1m"}}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: s}
  status: {gardener: {version: v1.137.0}, conditions: [{type: GardenletReady, status: "True"}]}
context:
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: vpa, namespace: garden}
    spec: {class: seed}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "False", reason: DeploymentUnhealthy, message: no replica}
        - {type: ResourcesProgressing, status: "False"}
---
name: success replaces a stored False at once
want: {status: Healthy}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: s}
  status:
    gardener: {version: v1.137.0}
    conditions:
      - {type: GardenletReady, status: "True"}
      - {type: SeedSystemComponentsHealthy, status: "False", reason: DeploymentUnhealthy}
context:
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: vpa, namespace: garden}
    spec: {class: seed}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
---
name: a Prometheus failure cannot be replayed
want: {status: Degraded}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: s}
  status:
    gardener: {version: v1.137.0}
    conditions:
      - {type: GardenletReady, status: "True"}
      - {type: SeedSystemComponentsHealthy, status: "False", reason: PrometheusHealthCheckDown}
context:
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: vpa, namespace: garden}
    spec: {class: seed}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
---
name: of two Seeds neither is checked
want: {status: Healthy, note: several Seeds}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: s}
  status:
    gardener: {version: v1.137.0}
    conditions: [{type: GardenletReady, status: "True"}, {type: SeedSystemComponentsHealthy, status: "True"}]
context:
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: vpa, namespace: garden}
    spec: {class: seed}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "False", reason: DeploymentUnhealthy, message: no replica}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: core.gardener.cloud/v1beta1
    kind: Seed
    metadata: {name: t}
    status:
      gardener: {version: v1.137.0}
      conditions: [{type: GardenletReady, status: "True"}, {type: SeedSystemComponentsHealthy, status: "True"}]
---
name: unless one is named
want: {status: Degraded}
params: {seed: s}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: s}
  status:
    gardener: {version: v1.137.0}
    conditions: [{type: GardenletReady, status: "True"}, {type: SeedSystemComponentsHealthy, status: "True"}]
context:
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: vpa, namespace: garden}
    spec: {class: seed}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "False", reason: DeploymentUnhealthy, message: no replica}
        - {type: ResourcesProgressing, status: "False"}
  - apiVersion: core.gardener.cloud/v1beta1
    kind: Seed
    metadata: {name: t}
    status:
      gardener: {version: v1.137.0}
      conditions: [{type: GardenletReady, status: "True"}, {type: SeedSystemComponentsHealthy, status: "True"}]
---
name: alone it has nothing Missing
want: {status: Healthy, missing: []}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: s}
  status:
    gardener: {version: v1.50.0}
    conditions: [{type: GardenletReady, status: "True"}, {type: SeedSystemComponentsHealthy, status: "True"}]
---
name: silence explains a stale generation
want: {status: Unknown, reason: StatusUnknown}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: s, generation: 2}
  status:
    gardener: {version: v1.137.0}
    observedGeneration: 1
    conditions:
      - {type: GardenletReady, status: Unknown, reason: StatusUnknown}
      - {type: SeedSystemComponentsHealthy, status: "True"}
---
name: extensions are not ready
want: {status: Degraded}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: s}
  status:
    gardener: {version: v1.137.0}
    conditions:
      - {type: GardenletReady, status: "True"}
      - {type: SeedSystemComponentsHealthy, status: "True"}
      - {type: ExtensionsReady, status: "False", reason: NotAllExtensionsInstalled}
---
name: an emergency stop is a note
want: {status: Healthy, note: disabled by annotation}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: s}
  status:
    gardener: {version: v1.137.0}
    conditions:
      - {type: GardenletReady, status: "True"}
      - {type: SeedSystemComponentsHealthy, status: "True"}
      - {type: EmergencyStopShootReconciliations, status: "True", message: disabled by annotation}
---
name: the version can be given
want:
  status: Degraded
  missing:
    - ManagedResource/cluster-autoscaler
    - ManagedResource/cluster-identity
    - ManagedResource/dependency-watchdog-endpoint
    - ManagedResource/dependency-watchdog-probe
    - ManagedResource/etcd-druid
    - ManagedResource/gardener-seed-admission-controller
    - ManagedResource/global-network-policies
    - ManagedResource/istio
    - ManagedResource/system
params: {version: "1.50"}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: s}
  status:
    gardener: {version: v1.137.0}
    conditions: [{type: GardenletReady, status: "True"}, {type: SeedSystemComponentsHealthy, status: "True"}]
context:
  - apiVersion: resources.gardener.cloud/v1alpha1
    kind: ManagedResource
    metadata: {name: vpa, namespace: garden}
    status:
      conditions:
        - {type: ResourcesApplied, status: "True"}
        - {type: ResourcesHealthy, status: "True"}
        - {type: ResourcesProgressing, status: "False"}
---
name: "no seed-cluster data: the stored conditions decide"
want: {status: Healthy}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: aws-ap1, generation: 1}
  spec:
    dns: {provider: {type: aws-route53, secretRef: {name: dns, namespace: garden}}}
    ingress: {domain: ingress.seed.example.com, controller: {kind: nginx}}
  status:
    observedGeneration: 1
    gardener: {name: gardenlet-6d9f7c5b8-q4x7m, version: v1.137.0}
    conditions:
      - {type: GardenletReady, status: "True", reason: GardenletReady, message: Heartbeat received.}
      - {type: ExtensionsReady, status: "True", reason: AllExtensionsReady, message: Extensions are installed.}
      - type: SeedSystemComponentsHealthy
        status: "True"
        reason: SystemComponentsRunning
        message: Components passed their checks.
    lastOperation: {type: Reconcile, state: Succeeded, description: Seed reconciled.}
---
name: stored condition status Progressing
want: {status: Progressing}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: aws-ap2, generation: 1}
  spec:
    dns: {provider: {type: aws-route53, secretRef: {name: dns, namespace: garden}}}
    ingress: {domain: ingress.seed.example.com, controller: {kind: nginx}}
  status:
    observedGeneration: 1
    gardener: {name: gardenlet-6d9f7c5b8-q4x7m, version: v1.137.0}
    conditions:
      - {type: GardenletReady, status: "True", reason: GardenletReady, message: Heartbeat received.}
      - {type: ExtensionsReady, status: "True", reason: AllExtensionsReady, message: Extensions are installed.}
      - type: SeedSystemComponentsHealthy
        status: Progressing
        reason: DeploymentProgressing
        message: Deployment garden/etcd-druid is rolling
    lastOperation: {type: Reconcile, state: Succeeded, description: Seed reconciled.}
---
name: "the gardenlet is silent, so the other conditions are stale"
want: {status: Unknown}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: aws-ap3, generation: 1}
  spec:
    dns: {provider: {type: aws-route53, secretRef: {name: dns, namespace: garden}}}
    ingress: {domain: ingress.seed.example.com, controller: {kind: nginx}}
  status:
    observedGeneration: 1
    gardener: {name: gardenlet-6d9f7c5b8-q4x7m, version: v1.137.0}
    conditions:
      - {type: GardenletReady, status: Unknown, reason: StatusUnknown, message: No heartbeat from the gardenlet.}
      - {type: ExtensionsReady, status: "True", reason: AllExtensionsReady, message: Extensions are installed.}
      - type: SeedSystemComponentsHealthy
        status: "True"
        reason: SystemComponentsRunning
        message: Components passed their checks.
    lastOperation: {type: Reconcile, state: Succeeded, description: Seed reconciled.}
---
name: stored condition False
want: {status: Degraded}
object:
  apiVersion: core.gardener.cloud/v1beta1
  kind: Seed
  metadata: {name: aws-ap4, generation: 1}
  spec:
    dns: {provider: {type: aws-route53, secretRef: {name: dns, namespace: garden}}}
    ingress: {domain: ingress.seed.example.com, controller: {kind: nginx}}
  status:
    observedGeneration: 1
    gardener: {name: gardenlet-6d9f7c5b8-q4x7m, version: v1.137.0}
    conditions:
      - {type: GardenletReady, status: "True", reason: GardenletReady, message: Heartbeat received.}
      - {type: ExtensionsReady, status: "True", reason: AllExtensionsReady, message: Extensions are installed.}
      - type: SeedSystemComponentsHealthy
        status: "False"
        reason: DeploymentUnhealthy
        message: Deployment garden/etcd-druid has no available replica
    lastOperation: {type: Reconcile, state: Succeeded, description: Seed reconciled.}
