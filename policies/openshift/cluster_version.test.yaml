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
---
name: an update waits a moment for an operator
want: {status: Progressing}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status:
    conditions:
      - {type: Available, status: "True"}
      - {type: Progressing, status: "True", lastTransitionTime: "2026-05-01T10:30:00Z"}
      - type: Failing
        status: "True"
        reason: ClusterOperatorNotAvailable
        message: Cluster operator dns is not available
        lastTransitionTime: "2026-05-01T11:59:00Z"
context:
  - apiVersion: config.openshift.io/v1
    kind: ClusterOperator
    metadata: {name: dns}
    status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2026-05-01T11:58:00Z"}]}
---
name: but not for one that has long been down
want: {status: Degraded, rootCauses: [ClusterOperator/dns]}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status:
    conditions:
      - {type: Available, status: "True"}
      - {type: Progressing, status: "True", lastTransitionTime: "2026-05-01T10:30:00Z"}
      - type: Failing
        status: "True"
        reason: ClusterOperatorNotAvailable
        message: Cluster operator dns is not available
        lastTransitionTime: "2026-05-01T11:59:00Z"
context:
  - apiVersion: config.openshift.io/v1
    kind: ClusterOperator
    metadata: {name: dns}
    status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2026-05-01T11:30:00Z"}]}
---
name: nor for long
want: {status: Degraded}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status:
    conditions:
      - {type: Available, status: "True"}
      - {type: Progressing, status: "True", lastTransitionTime: "2026-05-01T10:30:00Z"}
      - type: Failing
        status: "True"
        reason: ClusterOperatorNotAvailable
        message: Cluster operator dns is not available
        lastTransitionTime: "2026-05-01T11:30:00Z"
