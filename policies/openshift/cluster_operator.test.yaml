name: available, but not upgradeable
want: {status: Healthy, note: needs an ack}
object:
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: a}
  status:
    conditions:
      - {type: Available, status: "True"}
      - {type: Degraded, status: "False"}
      - {type: Progressing, status: "False"}
      - {type: Upgradeable, status: "False", message: needs an ack}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: a}
---
name: being installed
want: {status: Progressing}
object:
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: a}
  status: {conditions: [{type: Available, status: "False"}, {type: Progressing, status: "True"}]}
---
name: unavailable and at rest
want: {status: Degraded}
object:
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: a}
  status: {conditions: [{type: Available, status: "False"}, {type: Progressing, status: "False"}]}
---
name: degraded during a rollout
want: {status: Degraded}
object:
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: a}
  status:
    conditions:
      - {type: Available, status: "True"}
      - {type: Progressing, status: "True"}
      - {type: Degraded, status: "True"}
