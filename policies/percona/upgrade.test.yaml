name: done
want: {status: Healthy}
object:
  apiVersion: pgv2.percona.com/v2
  kind: PerconaPGUpgrade
  metadata: {name: a, namespace: data}
  status:
    conditions: [{type: Progressing, status: 'False', reason: PGUpgradeCompleted}, {type: Succeeded, status: 'True'}]
---
name: failed
want: {status: Degraded, terminal: true}
object:
  apiVersion: pgv2.percona.com/v2
  kind: PerconaPGUpgrade
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Succeeded, status: 'False', reason: PGUpgradeFailed}]}
---
name: waiting for the shutdown
want: {status: Progressing}
object:
  apiVersion: pgv2.percona.com/v2
  kind: PerconaPGUpgrade
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Progressing, status: 'False', reason: PGClusterNotShutdown}]}
---
name: invalid
want: {status: Degraded}
object:
  apiVersion: pgv2.percona.com/v2
  kind: PerconaPGUpgrade
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Progressing, status: 'False', reason: PGUpgradeInvalid}]}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: pgv2.percona.com/v2
  kind: PerconaPGUpgrade
  metadata: {name: a, namespace: data}
