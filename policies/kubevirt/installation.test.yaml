name: deployed
want: {status: Healthy}
object:
  apiVersion: kubevirt.io/v1
  kind: KubeVirt
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: "False"}]}
---
name: deploying
want: {status: Progressing}
object:
  apiVersion: kubevirt.io/v1
  kind: KubeVirt
  metadata: {name: a, namespace: default}
  status:
    conditions:
      - {type: Available, status: "False"}
      - {type: Progressing, status: "True"}
      - {type: Degraded, status: "True"}
---
name: degraded
want: {status: Degraded}
object:
  apiVersion: cdi.kubevirt.io/v1beta1
  kind: CDI
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: "True"}]}
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: kubevirt.io/v1
  kind: KubeVirt
  metadata: {name: a, namespace: default}
