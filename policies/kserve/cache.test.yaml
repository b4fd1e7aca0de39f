name: downloaded
want: {status: Healthy}
object:
  apiVersion: serving.kserve.io/v1alpha1
  kind: LocalModelCache
  metadata: {name: a}
  status: {nodeStatus: {gpu-1: NodeDownloaded}}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: serving.kserve.io/v1alpha1
  kind: LocalModelCache
  metadata: {name: a}
---
name: one node failed
want: {status: Degraded, message: gpu-2}
object:
  apiVersion: serving.kserve.io/v1alpha1
  kind: LocalModelCache
  metadata: {name: a}
  status: {nodeStatus: {gpu-1: NodeDownloaded, gpu-2: NodeDownloadError}}
---
name: downloading
want: {status: Progressing}
object:
  apiVersion: serving.kserve.io/v1alpha1
  kind: LocalModelNode
  metadata: {name: a}
  spec: {localModels: [{modelName: small}]}
  status: {modelStatus: {small: ModelDownloading}}
---
name: a node with no models
want: {status: Unchecked}
object:
  apiVersion: serving.kserve.io/v1alpha1
  kind: LocalModelNode
  metadata: {name: a}
  spec: {localModels: []}
