name: adopted
want: {status: Healthy}
object:
  apiVersion: services.k8s.aws/v1alpha1
  kind: AdoptedResource
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: ACK.Adopted, status: "True"}]}
---
name: not found in AWS
want: {status: Degraded, reason: NotAdopted}
object:
  apiVersion: services.k8s.aws/v1alpha1
  kind: AdoptedResource
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: ACK.Adopted, status: "False", message: resource not found}]}
---
name: no status
want: {status: Progressing}
object: {apiVersion: services.k8s.aws/v1alpha1, kind: AdoptedResource, metadata: {name: a, namespace: default}}
