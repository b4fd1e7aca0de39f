name: disconnected
want: {status: Healthy}
object:
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: a}
  status:
    conditions:
      - {type: Available, status: "True"}
      - {type: Failing, status: "False"}
      - {type: RetrievedUpdates, status: "False", reason: RemoteFailed}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: a}
---
name: being installed
want: {status: Progressing}
object:
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: a}
  status: {conditions: [{type: Available, status: "False"}, {type: Progressing, status: "True"}]}
---
name: the release is refused
want: {status: Degraded}
object:
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: a}
  status:
    conditions:
      - {type: Available, status: "True"}
      - {type: ReleaseAccepted, status: "False", reason: RetrievePayload}
---
name: an operator fails
want: {status: Degraded, rootCauses: [ClusterOperator/dns]}
object:
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: a}
  status:
    conditions:
      - {type: Available, status: "True"}
      - {type: Failing, status: "True", reason: ClusterOperatorDegraded}
context:
  - apiVersion: config.openshift.io/v1
    kind: ClusterOperator
    metadata: {name: dns}
    status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: "True"}]}
