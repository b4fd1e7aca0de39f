name: ready
want: {status: Healthy}
object:
  apiVersion: ps.percona.com/v1
  kind: PerconaServerMySQLClusterSet
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Ready, status: 'True'}]}
---
name: not bootstrapped yet
want: {status: Progressing}
object:
  apiVersion: ps.percona.com/v1
  kind: PerconaServerMySQLClusterSet
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Ready, status: 'False'}]}
---
name: no longer ready
want: {status: Degraded}
object:
  apiVersion: ps.percona.com/v1
  kind: PerconaServerMySQLClusterSet
  metadata: {name: a, namespace: data}
  status: {conditions: [{type: Ready, status: 'False'}, {type: ClusterSetBootstrapped, status: 'True'}]}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: ps.percona.com/v1
  kind: PerconaServerMySQLClusterSet
  metadata: {name: a, namespace: data}
