name: fixed after a failure
want: {status: Healthy}
object:
  apiVersion: machineconfiguration.openshift.io/v1
  kind: KubeletConfig
  metadata: {name: a}
  status:
    conditions:
      - {type: Failure, status: "False", lastTransitionTime: "2026-03-02T11:00:00Z"}
      - {type: Success, status: "True", lastTransitionTime: "2026-03-02T12:00:00Z"}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: machineconfiguration.openshift.io/v1
  kind: KubeletConfig
  metadata: {name: a}
---
name: failed after a success
want: {status: Degraded}
object:
  apiVersion: machineconfiguration.openshift.io/v1
  kind: KubeletConfig
  metadata: {name: a}
  status:
    conditions: [{type: Success, status: "True"}, {type: Failure, status: "False", message: no pool matches}]
---
name: not accepted
want: {status: Degraded}
object:
  apiVersion: machineconfiguration.openshift.io/v1
  kind: KubeletConfig
  metadata: {name: a}
  status: {conditions: [{type: Accepted, status: "False"}]}
