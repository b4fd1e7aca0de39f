name: no status
want: {status: Progressing}
object:
  apiVersion: addons.cluster.x-k8s.io/v1beta2
  kind: ClusterResourceSet
  metadata: {name: a, namespace: default, generation: 1}
---
name: applied
want: {status: Healthy}
object:
  apiVersion: addons.cluster.x-k8s.io/v1beta1
  kind: ClusterResourceSet
  metadata: {name: a, namespace: default, generation: 1}
  status: {conditions: [{type: ResourcesApplied, status: "True"}]}
---
name: not applied
want: {status: Degraded}
object:
  apiVersion: addons.cluster.x-k8s.io/v1beta2
  kind: ClusterResourceSet
  metadata: {name: a, namespace: default, generation: 1}
  status: {conditions: [{type: ResourcesApplied, status: "False", reason: NotApplied, observedGeneration: 1}]}
---
name: it selects no Cluster
want: {status: Healthy, reason: NoClusterSelected}
object:
  apiVersion: addons.cluster.x-k8s.io/v1beta2
  kind: ClusterResourceSet
  metadata: {name: a, namespace: default, generation: 1}
  spec: {clusterSelector: {matchLabels: {cni: calico}}}
  status: {observedGeneration: 1}
context: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: c, namespace: default}}]
---
name: a class with outdated references still works
want: {status: Healthy, note: RefVersionsUpToDate}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: ClusterClass
  metadata: {name: a, namespace: default, generation: 1}
  status:
    conditions:
      - {type: VariablesReady, status: "True", reason: VariablesReady, observedGeneration: 1}
      - {type: RefVersionsUpToDate, status: "False", reason: RefVersionsNotUpToDate, observedGeneration: 1}
---
name: an address is allocated
want: {status: Healthy, reason: Allocated}
object:
  apiVersion: ipam.cluster.x-k8s.io/v1beta1
  kind: IPAddressClaim
  metadata: {name: a, namespace: default, generation: 1}
  status: {addressRef: {name: ip}}
---
name: the pool is exhausted
want: {status: Degraded}
object:
  apiVersion: ipam.cluster.x-k8s.io/v1beta2
  kind: IPAddressClaim
  metadata: {name: a, namespace: default, generation: 1}
  status: {conditions: [{type: Ready, status: "False", reason: PoolExhausted, observedGeneration: 1}]}
---
name: the pool is not ready
want: {status: Progressing}
object:
  apiVersion: ipam.cluster.x-k8s.io/v1beta2
  kind: IPAddressClaim
  metadata: {name: a, namespace: default, generation: 1}
  status: {conditions: [{type: Ready, status: "False", reason: PoolNotReady, observedGeneration: 1}]}
---
name: an extension does not answer
want: {status: Degraded}
object:
  apiVersion: runtime.cluster.x-k8s.io/v1beta2
  kind: ExtensionConfig
  metadata: {name: a, namespace: default, generation: 1}
  status: {conditions: [{type: Discovered, status: "False", reason: NotDiscovered, observedGeneration: 1}]}
