name: no status
want: {status: Progressing}
object: {apiVersion: extensions.gardener.cloud/v1alpha1, kind: Worker, metadata: {name: a, namespace: default}}
---
name: a stale generation
want: {status: Progressing, reason: StaleGeneration}
object:
  apiVersion: extensions.gardener.cloud/v1alpha1
  kind: Worker
  metadata: {name: a, namespace: default, generation: 2}
  status:
    observedGeneration: 1
    lastOperation: {type: Reconcile, state: Succeeded, lastUpdateTime: "2026-03-10T09:00:00Z"}
---
name: requested after the last operation
want: {status: Progressing, reason: OperationRequested}
object:
  apiVersion: extensions.gardener.cloud/v1alpha1
  kind: Worker
  metadata: {name: a, namespace: default, annotations: {gardener.cloud/timestamp: "2026-03-10T09:00:01.2Z"}}
  status: {lastOperation: {type: Reconcile, state: Succeeded, lastUpdateTime: "2026-03-10T09:00:00Z"}}
---
name: requested within the same second
want: {status: Healthy}
object:
  apiVersion: extensions.gardener.cloud/v1alpha1
  kind: Worker
  metadata: {name: a, namespace: default, annotations: {gardener.cloud/timestamp: "2026-03-10T09:00:00.9Z"}}
  status: {lastOperation: {type: Reconcile, state: Succeeded, lastUpdateTime: "2026-03-10T09:00:00Z"}}
---
name: a health check fails
want: {status: Degraded}
object:
  apiVersion: extensions.gardener.cloud/v1alpha1
  kind: Worker
  metadata: {name: a, namespace: default}
  status:
    lastOperation: {type: Reconcile, state: Succeeded, lastUpdateTime: "2026-03-10T09:00:00Z"}
    conditions: [{type: EveryNodeReady, status: "False"}]
---
name: this Cluster has no health
want: {status: Unchecked}
object: {apiVersion: extensions.gardener.cloud/v1alpha1, kind: Cluster, metadata: {name: a}}
---
name: lastError with a non-retryable code
want: {status: Degraded}
object:
  apiVersion: extensions.gardener.cloud/v1alpha1
  kind: Infrastructure
  metadata: {name: web, namespace: shoot--dev--web, generation: 1}
  spec: {secretRef: {name: cloudprovider, namespace: shoot--dev--web}}
  status:
    observedGeneration: 1
    lastOperation: {type: Reconcile, state: Error, description: AWS rejected the access key}
    lastError: {description: AWS rejected the access key, codes: [ERR_INFRA_UNAUTHENTICATED]}
---
name: the operation annotation has not been picked up
want: {status: Progressing}
object:
  apiVersion: extensions.gardener.cloud/v1alpha1
  kind: Worker
  metadata:
    name: web
    namespace: shoot--dev--web
    generation: 1
    annotations: {gardener.cloud/operation: reconcile, gardener.cloud/timestamp: "2026-03-10T09:00:20Z"}
  spec: {secretRef: {name: cloudprovider, namespace: shoot--dev--web}}
  status: {observedGeneration: 1, lastOperation: {type: Reconcile, state: Succeeded, description: Done.}}
---
name: "Succeeded and current; it needs no conditions"
want: {status: Healthy}
object:
  apiVersion: extensions.gardener.cloud/v1alpha1
  kind: ControlPlane
  metadata:
    name: web
    namespace: shoot--dev--web
    generation: 1
    annotations: {gardener.cloud/timestamp: "2026-03-10T08:59:40Z"}
  spec: {secretRef: {name: cloudprovider, namespace: shoot--dev--web}}
  status: {observedGeneration: 1, lastOperation: {type: Reconcile, state: Succeeded, description: Done.}}
