name: running
want: {status: Healthy}
object:
  apiVersion: longhorn.io/v1beta2
  kind: Engine
  metadata: {name: a, namespace: default}
  spec: {desireState: running}
  status: {currentState: running}
---
name: stopped on purpose
want: {status: Healthy}
object:
  apiVersion: longhorn.io/v1beta2
  kind: Replica
  metadata: {name: a, namespace: default}
  spec: {desireState: stopped}
  status: {currentState: stopped}
---
name: not started
want: {status: Progressing}
object:
  apiVersion: longhorn.io/v1beta2
  kind: Replica
  metadata: {name: a, namespace: default}
  spec: {desireState: running}
  status: {currentState: stopped}
---
name: an unused share
want: {status: Healthy}
object:
  apiVersion: longhorn.io/v1beta2
  kind: ShareManager
  metadata: {name: a, namespace: default}
  status: {state: stopped}
---
name: crashed
want: {status: Degraded}
object:
  apiVersion: longhorn.io/v1beta2
  kind: InstanceManager
  metadata: {name: a, namespace: default}
  status: {currentState: error}
---
name: no status yet
want: {status: Progressing}
object:
  apiVersion: longhorn.io/v1beta2
  kind: Engine
  metadata: {name: a, namespace: default}
---
name: an engine is suspended for a live upgrade
want: {status: Progressing}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: longhorn.io/v1beta2
  kind: Engine
  metadata: {name: a, namespace: app}
  status: {currentState: suspended}
