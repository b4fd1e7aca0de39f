name: installed
want: {status: Healthy}
object:
  apiVersion: olm.operatorframework.io/v1
  kind: ClusterExtension
  metadata: {name: a}
  status:
    conditions:
      - {type: Installed, status: "True", reason: Succeeded}
      - {type: Progressing, status: "True", reason: Succeeded}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: olm.operatorframework.io/v1
  kind: ClusterExtension
  metadata: {name: a}
---
name: rolling out
want: {status: Progressing, reason: RollingOut}
object:
  apiVersion: olm.operatorframework.io/v1
  kind: ClusterExtension
  metadata: {name: a}
  status:
    conditions:
      - {type: Installed, status: "False", reason: Absent}
      - {type: Progressing, status: "True", reason: RollingOut}
---
name: an upgrade keeps failing
want: {status: Degraded, reason: Retrying}
object:
  apiVersion: olm.operatorframework.io/v1
  kind: ClusterExtension
  metadata: {name: a}
  status:
    conditions:
      - {type: Installed, status: "True", reason: Succeeded}
      - {type: Progressing, status: "True", reason: Retrying}
---
name: blocked
want: {status: Degraded, terminal: true}
object:
  apiVersion: olm.operatorframework.io/v1
  kind: ClusterExtension
  metadata: {name: a}
  status:
    conditions:
      - {type: Installed, status: "False", reason: Failed}
      - {type: Progressing, status: "False", reason: Blocked}
---
name: an old block does not fail the fix
want: {status: Progressing}
object:
  apiVersion: olm.operatorframework.io/v1
  kind: ClusterExtension
  metadata: {name: a, generation: 2}
  status:
    conditions:
      - {type: Installed, status: "True", observedGeneration: 2}
      - {type: Progressing, status: "False", reason: Blocked, observedGeneration: 1}
---
name: a catalog that is switched off
want: {status: Suspended}
object:
  apiVersion: olm.operatorframework.io/v1
  kind: ClusterCatalog
  metadata: {name: a}
  spec: {availabilityMode: Unavailable}
  status: {conditions: [{type: Serving, status: "False", reason: UserSpecifiedUnavailable}]}
