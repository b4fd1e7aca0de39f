name: all ready
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  spec: {replicas: 2}
  status: {readyReplicas: 2}
---
name: some ready
want: {status: Progressing, message: 1 of 3}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  spec: {instances: 3}
  status: {readyInstances: 1}
---
name: the controller's target comes first
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  spec: {replicas: 3}
  status: {desiredReplicas: 2, readyReplicas: 2}
---
name: any unit
want: {status: Progressing, message: 1 of 4}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {brokerCount: 4, readyBrokerCount: 1}
---
name: free addresses are no count of health
want: {status: Unchecked}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {totalAddresses: 9, availableAddresses: 1}
---
name: a ratio
want: {status: Progressing, message: 1 of 2}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {ready: 1/2}
---
name: an update
want: {status: Progressing, reason: Updating}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  spec: {replicas: 2}
  status: {readyReplicas: 2, updatedReplicas: 1}
---
name: an update that is held back
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  spec: {replicas: 2, updateStrategy: {type: OnDelete}}
  status: {readyReplicas: 2, updatedReplicas: 1}
---
name: none of none is no evidence
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {ready: 0, size: 0, state: ""}
---
name: a pool
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  spec: {replicas: 3}
  status: {readyReplicas: 1, allocatedReplicas: 2}
---
name: scaled to zero
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  spec: {replicas: 0}
  status: {conditions: [{type: Available, status: "False"}]}
---
name: fewer available than scheduled
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {desiredNumberScheduled: 3, numberAvailable: 2}
