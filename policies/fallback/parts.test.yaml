name: accepted by its parent
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {parents: [{conditions: [{type: Accepted, status: "True"}]}]}
---
name: refused by one parent
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status:
    parents: [{conditions: [{type: Accepted, status: "True"}]}, {conditions: [{type: Accepted, status: "False"}]}]
---
name: a parent that was left behind
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default, generation: 2}
  status:
    parents:
      - {conditions: [{type: Accepted, status: "True", observedGeneration: 2}]}
      - {conditions: [{type: Accepted, status: "False", observedGeneration: 1}]}
---
name: a failed part outweighs the summary
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "True"}], runtime: {tasks: [{state: FAILED}]}}
---
name: a waiting part does not
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {conditions: [{type: Ready, status: "True"}], components: {cache: {phase: Pending}}}
---
name: parts with no summary
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {components: {cache: {phase: Pending}, store: {phase: Ready}}}
---
name: a qualified state field
want: {status: Degraded}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {provisioningState: Failed}
---
name: a part's replicas
want: {status: Progressing, message: 1 of 2}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {proxy: {replicas: 2, readyReplicas: 1}}
---
name: a parent that has not answered
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {parents: [{conditions: []}]}
---
name: a part that is not set up
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {syncStatus: Synced, proxyStatus: NotConfigured}
---
name: a check that is no condition
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {syncStatus: Synced, constraints: [{type: Portable, status: "False"}]}
---
name: the past is no part
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {phase: Ready, history: [{phase: Failed}], lastBackupStatus: Failed}
---
name: a finished task has retried its parts
want: {status: Healthy}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {phase: Succeeded, nodes: {a: {phase: Failed}}}
---
name: a part in progress counts beside a summary
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {phase: Ready, resize: {state: InProgress}}
---
name: an unhealthy part while the whole is being created
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {phase: Creating, members: [{healthy: false}]}
---
name: a part with fewer ready than desired
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {agent: {desired: 3, ready: 2}}
---
name: the current run is a part, unlike a list of runs
want: {status: Progressing}
object:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: a, namespace: default}
  status: {run: {phase: Pending}, runs: [{phase: Failed}]}
