name: ready, though drifted
want: {status: Healthy}
object:
  apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata: {name: a}
  status:
    conditions:
      - {type: Ready, status: "True"}
      - {type: Drifted, status: "True"}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata: {name: a}
---
name: not launched yet
want: {status: Progressing}
object:
  apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata: {name: a}
  status:
    conditions:
      - {type: Ready, status: "Unknown"}
      - type: Launched
        status: "Unknown"
        reason: AwaitingReconciliation
        message: object is awaiting reconciliation
---
name: booting
want: {status: Progressing, reason: NodeNotFound}
object:
  apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata: {name: a}
  status:
    conditions:
      - {type: Ready, status: "Unknown"}
      - {type: Launched, status: "True"}
      - {type: Registered, status: "Unknown", reason: NodeNotFound}
---
name: booting under v1beta1
want: {status: Progressing}
object:
  apiVersion: karpenter.sh/v1beta1
  kind: NodeClaim
  metadata: {name: a}
  status:
    conditions:
      - {type: Ready, status: "False", reason: UnhealthyDependents}
      - {type: Initialized, status: "False", reason: StartupTaintsExist}
---
name: the launch is refused
want: {status: Degraded, reason: LaunchFailed}
object:
  apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata: {name: a}
  status:
    conditions:
      - {type: Ready, status: "Unknown"}
      - {type: Launched, status: "Unknown", reason: LaunchFailed, message: not authorized}
---
name: registration failed
want: {status: Degraded, reason: MultipleNodesFound}
object:
  apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata: {name: a}
  status:
    conditions:
      - {type: Ready, status: "False", reason: UnhealthyDependents}
      - {type: Registered, status: "False", reason: MultipleNodesFound}
---
name: chosen for disruption
want: {status: Progressing, gates: false}
object:
  apiVersion: karpenter.sh/v1
  kind: NodeClaim
  metadata: {name: a}
  status:
    conditions:
      - {type: Ready, status: "True"}
      - {type: DisruptionReason, status: "True", reason: Underutilized}
