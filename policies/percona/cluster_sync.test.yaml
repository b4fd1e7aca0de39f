name: running
want: {status: Healthy}
object:
  apiVersion: psmdb.percona.com/v1
  kind: PerconaServerMongoDBClusterSync
  metadata: {name: a, namespace: data}
  status: {state: running}
---
name: failed
want: {status: Degraded}
object:
  apiVersion: psmdb.percona.com/v1
  kind: PerconaServerMongoDBClusterSync
  metadata: {name: a, namespace: data}
  status: {state: failed}
---
name: not started yet
want: {status: Progressing}
object:
  apiVersion: psmdb.percona.com/v1
  kind: PerconaServerMongoDBClusterSync
  metadata: {name: a, namespace: data}
  status: {state: idle}
---
name: created paused
want: {status: Suspended}
object:
  apiVersion: psmdb.percona.com/v1
  kind: PerconaServerMongoDBClusterSync
  metadata: {name: a, namespace: data}
  spec: {mode: paused}
  status: {state: idle}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: psmdb.percona.com/v1
  kind: PerconaServerMongoDBClusterSync
  metadata: {name: a, namespace: data}
