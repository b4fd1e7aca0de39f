name: applied
want: {status: Healthy}
object:
  apiVersion: stackconfigpolicy.k8s.elastic.co/v1alpha1
  kind: StackConfigPolicy
  metadata: {name: a, namespace: data}
  status: {phase: Ready}
---
name: applying
want: {status: Progressing}
object:
  apiVersion: stackconfigpolicy.k8s.elastic.co/v1alpha1
  kind: StackConfigPolicy
  metadata: {name: a, namespace: data}
  status: {phase: ApplyingChanges}
---
name: in conflict
want: {status: Degraded}
object:
  apiVersion: stackconfigpolicy.k8s.elastic.co/v1alpha1
  kind: StackConfigPolicy
  metadata: {name: a, namespace: data}
  status: {phase: Conflict}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: stackconfigpolicy.k8s.elastic.co/v1alpha1
  kind: StackConfigPolicy
  metadata: {name: a, namespace: data}
