name: filled
want: {status: Healthy}
object:
  apiVersion: cdi.kubevirt.io/v1beta1
  kind: DataVolume
  metadata: {name: a, namespace: default}
  status: {phase: Succeeded}
---
name: cloning
want: {status: Progressing, gates: true}
object:
  apiVersion: cdi.kubevirt.io/v1beta1
  kind: DataVolume
  metadata: {name: a, namespace: default}
  status: {phase: CloneInProgress}
---
name: unused
want: {status: Progressing, gates: false}
object:
  apiVersion: cdi.kubevirt.io/v1beta1
  kind: DataVolume
  metadata: {name: a, namespace: default}
  status: {phase: WaitForFirstConsumer}
---
name: the importer fails
want: {status: Degraded}
object:
  apiVersion: cdi.kubevirt.io/v1beta1
  kind: DataVolume
  metadata: {name: a, namespace: default}
  status: {phase: ImportInProgress, conditions: [{type: Running, status: "False", reason: ImagePullFailed}]}
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: cdi.kubevirt.io/v1beta1
  kind: DataVolume
  metadata: {name: a, namespace: default}
