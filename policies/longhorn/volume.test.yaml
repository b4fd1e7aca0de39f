name: attached
want: {status: Healthy}
object:
  apiVersion: longhorn.io/v1beta2
  kind: Volume
  metadata: {name: a, namespace: default}
  status: {state: attached, robustness: healthy}
---
name: detached
want: {status: Healthy}
object:
  apiVersion: longhorn.io/v1beta2
  kind: Volume
  metadata: {name: a, namespace: default}
  status: {state: detached, robustness: unknown}
---
name: attached and not yet checked
want: {status: Progressing}
object:
  apiVersion: longhorn.io/v1beta2
  kind: Volume
  metadata: {name: a, namespace: default}
  status: {state: attached, robustness: unknown}
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: longhorn.io/v1beta2
  kind: Volume
  metadata: {name: a, namespace: default}
---
name: a replica is lost
want: {status: Degraded, impact: partial}
object:
  apiVersion: longhorn.io/v1beta2
  kind: Volume
  metadata: {name: a, namespace: default}
  status: {state: attached, robustness: degraded}
---
name: faulted
want: {status: Degraded, impact: down}
object:
  apiVersion: longhorn.io/v1beta2
  kind: Volume
  metadata: {name: a, namespace: default}
  status: {state: detached, robustness: faulted}
---
name: unschedulable, in the old API
want: {status: Degraded, reason: ReplicaSchedulingFailure}
object:
  apiVersion: longhorn.io/v1beta1
  kind: Volume
  metadata: {name: a, namespace: default}
  status: {state: detached, conditions: {scheduled: {status: "False", reason: ReplicaSchedulingFailure}}}
---
name: restoring
want: {status: Progressing}
object:
  apiVersion: longhorn.io/v1beta2
  kind: Volume
  metadata: {name: a, namespace: default}
  status: {state: attached, robustness: healthy, conditions: [{type: Restore, status: "True"}]}
---
name: standby
want: {status: Healthy}
object:
  apiVersion: longhorn.io/v1beta2
  kind: Volume
  metadata: {name: a, namespace: default}
  status: {state: attached, robustness: healthy, isStandby: true, conditions: [{type: Restore, status: "True"}]}
---
name: restore failed
want: {status: Degraded}
object:
  apiVersion: longhorn.io/v1beta2
  kind: Volume
  metadata: {name: a, namespace: default}
  status: {state: detached, conditions: [{type: Restore, status: "False", reason: RestoreFailure}]}
---
name: clone failed
want: {status: Degraded, reason: CloneFailed}
object:
  apiVersion: longhorn.io/v1beta2
  kind: Volume
  metadata: {name: a, namespace: default}
  status: {state: detached, cloneStatus: {state: failed}}
---
name: attached, in the old API
want: {status: Healthy}
object:
  apiVersion: longhorn.io/v1beta1
  kind: Volume
  metadata: {name: a, namespace: default}
  status: {state: attached, robustness: healthy, conditions: {scheduled: {status: "True"}}}
---
name: it has not grown yet
want: {status: Progressing, reason: Expanding}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: longhorn.io/v1beta2
  kind: Volume
  metadata: {name: a, namespace: app}
  status: {state: attached, robustness: healthy, expansionRequired: true}
---
name: it cannot grow
want: {status: Degraded, reason: ExpansionFailed}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: longhorn.io/v1beta2
  kind: Volume
  metadata: {name: a, namespace: app}
  status: {state: attached, robustness: healthy, expansionRequired: true}
context:
  - apiVersion: longhorn.io/v1beta2
    kind: Engine
    metadata: {name: a, namespace: app, ownerReferences: [{apiVersion: longhorn.io/v1beta2, kind: Volume, name: a}]}
    status: {currentState: running, lastExpansionError: no space}
---
name: it grew after a failure
want: {status: Healthy}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: longhorn.io/v1beta2
  kind: Volume
  metadata: {name: a, namespace: app}
  status: {state: attached, robustness: healthy, expansionRequired: false}
context:
  - apiVersion: longhorn.io/v1beta2
    kind: Engine
    metadata: {name: a, namespace: app, ownerReferences: [{apiVersion: longhorn.io/v1beta2, kind: Volume, name: a}]}
    status: {currentState: running, lastExpansionError: no space}
---
name: a replica's node is down
want: {status: Degraded, rootCauses: [Node/n1]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: longhorn.io/v1beta2
  kind: Volume
  metadata: {name: a, namespace: app}
  status: {state: attached, robustness: degraded}
context:
  - apiVersion: longhorn.io/v1beta2
    kind: Replica
    metadata: {name: r, namespace: app, ownerReferences: [{apiVersion: longhorn.io/v1beta2, kind: Volume, name: a}]}
    spec: {nodeID: n1, failedAt: '2026-03-02T02:00:00Z'}
    status: {currentState: unknown}
  - apiVersion: longhorn.io/v1beta2
    kind: Node
    metadata: {name: n1, namespace: app}
    status: {conditions: [{type: Ready, status: "False"}]}
---
name: an added replica is being filled
want: {status: Progressing, reason: Rebuilding}
object:
  apiVersion: longhorn.io/v1beta2
  kind: Volume
  metadata: {name: a, namespace: shop, uid: u}
  status: {state: attached, robustness: degraded}
context:
  - apiVersion: longhorn.io/v1beta2
    kind: Engine
    metadata:
      name: a-e
      namespace: shop
      ownerReferences:
        - {apiVersion: longhorn.io/v1beta2, kind: Volume, name: a, uid: u}
    status:
      currentState: running
      replicaModeMap: {a-r1: RW, a-r2: WO}
---
name: a replica is short and none is being filled
want: {status: Degraded, reason: Degraded}
object:
  apiVersion: longhorn.io/v1beta2
  kind: Volume
  metadata: {name: a, namespace: shop, uid: u}
  status: {state: attached, robustness: degraded}
context:
  - apiVersion: longhorn.io/v1beta2
    kind: Engine
    metadata:
      name: a-e
      namespace: shop
      ownerReferences:
        - {apiVersion: longhorn.io/v1beta2, kind: Volume, name: a, uid: u}
    status:
      currentState: running
      replicaModeMap: {a-r1: RW, a-r2: RW}
---
name: the new replica replaces one that failed
want: {status: Degraded, reason: Degraded}
object:
  apiVersion: longhorn.io/v1beta2
  kind: Volume
  metadata: {name: a, namespace: shop, uid: u}
  status: {state: attached, robustness: degraded}
context:
  - apiVersion: longhorn.io/v1beta2
    kind: Engine
    metadata:
      name: a-e
      namespace: shop
      ownerReferences:
        - {apiVersion: longhorn.io/v1beta2, kind: Volume, name: a, uid: u}
    status:
      currentState: running
      replicaModeMap: {a-r1: RW, a-r2: WO}
  - apiVersion: longhorn.io/v1beta2
    kind: Replica
    metadata:
      name: a-r0
      namespace: shop
      ownerReferences:
        - {apiVersion: longhorn.io/v1beta2, kind: Volume, name: a, uid: u}
    spec: {failedAt: '2026-03-01T11:00:00Z'}
    status: {currentState: error}
