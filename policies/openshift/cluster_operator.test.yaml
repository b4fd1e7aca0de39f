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
---
name: degraded for some minutes of an update
want: {status: Progressing, reason: ApplyFailed}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: network}
  status:
    conditions:
      - {type: Available, status: "True"}
      - {type: Degraded, status: "True", reason: ApplyFailed, lastTransitionTime: "2026-05-01T11:57:00Z"}
context:
  - apiVersion: config.openshift.io/v1
    kind: ClusterVersion
    metadata: {name: version}
    status:
      conditions:
        - {type: Available, status: "True"}
        - type: Progressing
          status: "True"
          message: Working towards 4.18.2
          lastTransitionTime: "2026-05-01T11:10:00Z"
---
name: and while the workers are updated
want: {status: Progressing}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: network}
  status:
    conditions:
      - {type: Available, status: "True"}
      - {type: Degraded, status: "True", lastTransitionTime: "2026-05-01T11:57:00Z"}
context:
  - apiVersion: config.openshift.io/v1
    kind: ClusterVersion
    metadata: {name: version}
    status: {conditions: [{type: Available, status: "True"}]}
  - apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata: {name: worker}
    status: {conditions: [{type: Updating, status: "True"}]}
---
name: degraded for longer than an update waits
want: {status: Degraded}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: network}
  status:
    conditions:
      - {type: Available, status: "True"}
      - {type: Degraded, status: "True", lastTransitionTime: "2026-05-01T11:19:00Z"}
context:
  - apiVersion: config.openshift.io/v1
    kind: ClusterVersion
    metadata: {name: version}
    status:
      conditions:
        - {type: Available, status: "True"}
        - type: Progressing
          status: "True"
          message: Working towards 4.18.2
          lastTransitionTime: "2026-05-01T11:10:00Z"
---
name: degraded with no update under way
want: {status: Degraded}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: network}
  status:
    conditions:
      - {type: Available, status: "True"}
      - {type: Degraded, status: "True", lastTransitionTime: "2026-05-01T11:57:00Z"}
context:
  - apiVersion: config.openshift.io/v1
    kind: ClusterVersion
    metadata: {name: version}
    status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "False"}]}
---
name: degraded in an update that has failed
want: {status: Degraded}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: network}
  status:
    conditions:
      - {type: Available, status: "True"}
      - {type: Degraded, status: "True", lastTransitionTime: "2026-05-01T11:57:00Z"}
context:
  - apiVersion: config.openshift.io/v1
    kind: ClusterVersion
    metadata: {name: version}
    status:
      conditions:
        - {type: Available, status: "True"}
        - {type: Progressing, status: "True"}
        - type: Failing
          status: "True"
          reason: ClusterOperatorDegraded
          lastTransitionTime: "2026-05-01T11:59:00Z"
---
name: unavailable for a moment of an update
want: {status: Progressing}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: console}
  status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2026-05-01T11:58:00Z"}]}
context:
  - apiVersion: config.openshift.io/v1
    kind: ClusterVersion
    metadata: {name: version}
    status:
      conditions:
        - {type: Available, status: "True"}
        - type: Progressing
          status: "True"
          message: Working towards 4.18.2
          lastTransitionTime: "2026-05-01T11:10:00Z"
---
name: unavailable for 20 minutes, though it says that it rolls out
want: {status: Degraded}
now: "2026-05-01T12:00:00Z"
object:
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: console}
  status:
    conditions:
      - {type: Available, status: "False", lastTransitionTime: "2026-05-01T11:40:00Z"}
      - {type: Progressing, status: "True", lastTransitionTime: "2026-05-01T11:40:00Z"}
context:
  - apiVersion: config.openshift.io/v1
    kind: ClusterVersion
    metadata: {name: version}
    status:
      conditions:
        - {type: Available, status: "True"}
        - type: Progressing
          status: "True"
          message: Working towards 4.18.2
          lastTransitionTime: "2026-05-01T11:10:00Z"
