name: ready
want: {status: Healthy}
object:
  apiVersion: pxc.percona.com/v1
  kind: PerconaXtraDBCluster
  metadata: {name: a, namespace: data}
  status: {state: ready}
---
name: starting
want: {status: Progressing}
object:
  apiVersion: pxc.percona.com/v1
  kind: PerconaXtraDBCluster
  metadata: {name: a, namespace: data}
  status: {state: initializing}
---
name: a new spec failed
want: {status: Degraded, message: no secret}
object:
  apiVersion: pxc.percona.com/v1
  kind: PerconaXtraDBCluster
  metadata: {name: a, namespace: data, generation: 2}
  status: {state: error, observedGeneration: 1, message: [no secret]}
---
name: on its way to a pause
want: {status: Progressing}
object:
  apiVersion: pxc.percona.com/v1
  kind: PerconaXtraDBCluster
  metadata: {name: a, namespace: data}
  spec: {pause: true}
  status: {state: stopping}
---
name: paused
want: {status: Suspended}
object:
  apiVersion: pxc.percona.com/v1
  kind: PerconaXtraDBCluster
  metadata: {name: a, namespace: data}
  spec: {pause: true}
  status: {state: paused}
---
name: the pause was lifted
want: {status: Progressing}
object:
  apiVersion: pxc.percona.com/v1
  kind: PerconaXtraDBCluster
  metadata: {name: a, namespace: data}
  spec: {pause: false}
  status: {state: paused}
---
name: changed since it paused
want: {status: Progressing}
object:
  apiVersion: pxc.percona.com/v1
  kind: PerconaXtraDBCluster
  metadata: {name: a, namespace: data, generation: 3}
  status: {state: paused, observedGeneration: 2}
---
name: an error with a plain message
want: {status: Degraded, message: no primary}
object:
  apiVersion: psmdb.percona.com/v1
  kind: PerconaServerMongoDB
  metadata: {name: a, namespace: data}
  status: {state: error, message: no primary}
---
name: an error told by a condition
want: {status: Degraded, message: bad size}
object:
  apiVersion: ps.percona.com/v1
  kind: PerconaServerMySQL
  metadata: {name: a, namespace: data}
  status: {state: error, conditions: [{type: error, status: 'True', reason: ErrorReconcile, message: bad size}]}
---
name: unmanaged
want: {status: Suspended}
object:
  apiVersion: pgv2.percona.com/v2
  kind: PerconaPGCluster
  metadata: {name: a, namespace: data}
  spec: {unmanaged: true}
  status: {state: ready}
---
name: no status yet
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: pxc.percona.com/v1
  kind: PerconaXtraDBCluster
  metadata: {name: a, namespace: data}
