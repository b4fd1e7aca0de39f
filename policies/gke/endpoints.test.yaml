name: in sync
want: {status: Healthy}
object:
  apiVersion: networking.gke.io/v1beta1
  kind: ServiceNetworkEndpointGroup
  metadata: {name: a, namespace: shop}
  status: {conditions: [{type: Initialized, status: "True"}, {type: Synced, status: "True"}]}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: networking.gke.io/v1beta1
  kind: ServiceNetworkEndpointGroup
  metadata: {name: a, namespace: shop}
---
name: the sync fails
want: {status: Degraded}
object:
  apiVersion: networking.gke.io/v1beta1
  kind: ServiceNetworkEndpointGroup
  metadata: {name: a, namespace: shop}
  status:
    conditions: [{type: Initialized, status: "True"}, {type: Synced, status: "False", message: quota exceeded}]
---
name: attached
want: {status: Healthy}
object:
  apiVersion: networking.gke.io/v1beta1
  kind: ServiceAttachment
  metadata: {name: a, namespace: shop}
  status: {serviceAttachmentURL: 'https://example.com/a'}
---
name: not attached yet
want: {status: Progressing}
object:
  apiVersion: networking.gke.io/v1beta1
  kind: ServiceAttachment
  metadata: {name: a, namespace: shop}
