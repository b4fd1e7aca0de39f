name: running
want: {status: Healthy}
object:
  apiVersion: datadoghq.com/v2alpha1
  kind: DatadogAgent
  metadata: {name: a, namespace: data}
  status:
    agent: {state: Running, desired: 3, ready: 3}
    clusterAgent: {state: Running, replicas: 1, readyReplicas: 1}
---
name: running, with a pod not ready
want: {status: Progressing, message: 2 of 3}
object:
  apiVersion: datadoghq.com/v2alpha1
  kind: DatadogAgent
  metadata: {name: a, namespace: data}
  status: {agent: {state: Running, desired: 3, ready: 2}}
---
name: a component cannot create pods
want: {status: Degraded, reason: ComponentFailed}
object:
  apiVersion: datadoghq.com/v2alpha1
  kind: DatadogAgent
  metadata: {name: a, namespace: data}
  status: {agent: {state: Running, desired: 3, ready: 3}, clusterAgent: {state: Failed}}
---
name: reconciliation fails
want: {status: Degraded}
object:
  apiVersion: datadoghq.com/v2alpha1
  kind: DatadogAgent
  metadata: {name: a, namespace: data}
  status:
    agent: {state: Running, desired: 3, ready: 3}
    conditions: [{type: DatadogAgentReconcileError, status: 'True'}]
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: datadoghq.com/v2alpha1
  kind: DatadogAgent
  metadata: {name: a, namespace: data}
