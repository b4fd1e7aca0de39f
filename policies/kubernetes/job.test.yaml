name: complete on the second try
want: {status: Healthy}
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: load, namespace: app}
  status: {failed: 1, succeeded: 1, conditions: [{type: Complete, status: "True"}]}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: load, namespace: app}
---
name: "retrying, and its failed pod is no cause"
want: {status: Progressing, reason: Running, gates: true, rootCauses: []}
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: load, namespace: app}
  status: {active: 1, failed: 1}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: load-1
      namespace: app
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: load, controller: true}]
    spec: {restartPolicy: Never}
    status: {phase: Failed, containerStatuses: [{name: web, state: {terminated: {exitCode: 1}}}]}
---
name: failed with no retries allowed
want: {status: Degraded, reason: BackoffLimitExceeded, terminal: true, rootCauses: [Pod/load-1]}
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: load, namespace: app}
  spec: {backoffLimit: 0}
  status: {conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded}]}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: load-1
      namespace: app
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: load, controller: true}]
    spec: {restartPolicy: Never}
    status: {phase: Failed, containerStatuses: [{name: web, state: {terminated: {exitCode: 1}}}]}
---
name: bound to fail once its pods have stopped
want: {status: Degraded, reason: DeadlineExceeded, terminal: true}
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: load, namespace: app}
  status: {conditions: [{type: FailureTarget, status: "True", reason: DeadlineExceeded}]}
---
name: an index has failed while others run
want: {status: Degraded, reason: FailedIndexes, rootCauses: [Pod/load-1]}
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: load, namespace: app}
  status: {active: 2, failedIndexes: "1"}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: load-1
      namespace: app
      labels: {batch.kubernetes.io/job-completion-index: "1"}
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: load, controller: true}]
    spec: {restartPolicy: Never}
    status: {phase: Failed, containerStatuses: [{name: web, state: {terminated: {exitCode: 1}}}]}
---
name: a success policy may do without that index
want: {status: Progressing}
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: load, namespace: app}
  spec: {successPolicy: {rules: [{succeededCount: 1}]}}
  status: {active: 2, failedIndexes: "1"}
---
name: suspended
want: {status: Suspended}
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: load, namespace: app}
  spec: {suspend: true}
  status: {conditions: [{type: Suspended, status: "True", reason: JobSuspended}]}
---
name: a pause does not hide a failure
want: {status: Degraded}
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: load, namespace: app}
  spec: {suspend: true}
  status: {conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded}]}
---
name: refused by a quota
want: {status: Degraded, reason: FailedCreate, rootCauses: [ResourceQuota/compute]}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: load, namespace: app}
  status: {ready: 0}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: failedcreate-20, namespace: app}
    involvedObject: {kind: Job, namespace: app, name: load}
    type: Warning
    reason: FailedCreate
    message: 'pods "web-1" is forbidden: exceeded quota: compute, requested: cpu=1, used: cpu=4, limited: cpu=4'
    lastTimestamp: "2026-03-02T11:59:40Z"
  - {apiVersion: v1, kind: ResourceQuota, metadata: {name: compute, namespace: app}}
---
name: "complete, and being cleaned up"
want: {status: Progressing, gates: false}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: load, namespace: app, deletionTimestamp: "2026-03-02T11:59:58Z"}
  status: {conditions: [{type: Complete, status: "True"}]}
---
name: "a CronJob's run under way"
want: {status: Progressing, gates: false}
object:
  apiVersion: batch/v1
  kind: Job
  metadata:
    name: load
    namespace: app
    ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: load, controller: true}]
  status: {active: 1}
---
name: "a CronJob's run that cannot start"
want: {status: Degraded, gates: true}
object:
  apiVersion: batch/v1
  kind: Job
  metadata:
    name: load
    namespace: app
    ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: load, controller: true}]
  status: {active: 1}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: web-1
      namespace: app
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: load, controller: true}]
    status: {phase: Pending, containerStatuses: [{name: web, state: {waiting: {reason: ErrImagePull}}}]}
---
name: "older than its CronJob's last success"
want: {status: Degraded, gates: false}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: batch/v1
  kind: Job
  metadata:
    name: load-1
    namespace: app
    creationTimestamp: "2026-03-02T11:45:00Z"
    ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: load, controller: true}]
  status:
    conditions:
      - {type: Failed, status: "True", reason: BackoffLimitExceeded, lastTransitionTime: "2026-03-02T11:46:40Z"}
context:
  - apiVersion: batch/v1
    kind: CronJob
    metadata: {name: load, namespace: app}
    status:
      active: [{name: load-3}]
      lastScheduleTime: "2026-03-02T11:59:00Z"
      lastSuccessfulTime: "2026-03-02T11:55:00Z"
---
name: a later run succeeded before this one gave up
want: {status: Degraded, gates: false}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: batch/v1
  kind: Job
  metadata:
    name: load-1
    namespace: app
    creationTimestamp: "2026-03-02T11:45:00Z"
    ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: load, controller: true}]
  status:
    conditions:
      - {type: Failed, status: "True", reason: BackoffLimitExceeded, lastTransitionTime: "2026-03-02T11:58:20Z"}
context:
  - apiVersion: batch/v1
    kind: CronJob
    metadata: {name: load, namespace: app}
    status: {lastScheduleTime: "2026-03-02T11:50:00Z", lastSuccessfulTime: "2026-03-02T11:50:10Z"}
---
name: an earlier run finished while this one ran
want: {status: Degraded, gates: true}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: batch/v1
  kind: Job
  metadata:
    name: load-1
    namespace: app
    creationTimestamp: "2026-03-02T11:45:00Z"
    ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: load, controller: true}]
  status:
    conditions:
      - {type: Failed, status: "True", reason: BackoffLimitExceeded, lastTransitionTime: "2026-03-02T11:58:20Z"}
context:
  - apiVersion: batch/v1
    kind: CronJob
    metadata: {name: load, namespace: app}
    status: {lastScheduleTime: "2026-03-02T11:45:00Z", lastSuccessfulTime: "2026-03-02T11:46:40Z"}
---
name: "without the CronJob, a later Job succeeded"
want: {status: Degraded, gates: false}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: batch/v1
  kind: Job
  metadata:
    name: load-1
    namespace: app
    creationTimestamp: "2026-03-02T11:45:00Z"
    ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: load, controller: true}]
  status:
    conditions:
      - {type: Failed, status: "True", reason: BackoffLimitExceeded, lastTransitionTime: "2026-03-02T11:46:40Z"}
context:
  - apiVersion: batch/v1
    kind: Job
    metadata:
      name: load-2
      namespace: app
      creationTimestamp: "2026-03-02T11:55:00Z"
      ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: load, controller: true}]
    status: {completionTime: "2026-03-02T11:55:10Z", conditions: [{type: Complete, status: "True"}]}
---
name: a Healthy CronJob does not excuse its failed Job
want: {status: Degraded, gates: true}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: batch/v1
  kind: Job
  metadata:
    name: load
    namespace: app
    ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: load, controller: true}]
  status: {conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded}]}
context:
  - apiVersion: batch/v1
    kind: CronJob
    metadata: {name: load, namespace: app}
    status: {active: [{name: load-3}], lastScheduleTime: "2026-03-02T11:59:00Z"}
---
name: failed under a healthy owner
want: {status: Degraded, gates: false}
object:
  apiVersion: batch/v1
  kind: Job
  metadata:
    name: load
    namespace: app
    ownerReferences: [{apiVersion: example.com/v1, kind: Pipeline, name: nightly, controller: true}]
  status: {conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded}]}
context:
  - apiVersion: example.com/v1
    kind: Pipeline
    metadata: {name: nightly, namespace: app}
    status: {conditions: [{type: Ready, status: "True"}]}
---
name: failed under a failed owner
want: {status: Degraded, gates: true}
object:
  apiVersion: batch/v1
  kind: Job
  metadata:
    name: load
    namespace: app
    ownerReferences: [{apiVersion: example.com/v1, kind: Pipeline, name: nightly, controller: true}]
  status: {conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded}]}
context:
  - apiVersion: example.com/v1
    kind: Pipeline
    metadata: {name: nightly, namespace: app}
    status: {conditions: [{type: Ready, status: "False", reason: Failed}]}
---
name: "a ScaledJob's run under way"
want: {status: Progressing, gates: false}
object:
  apiVersion: batch/v1
  kind: Job
  metadata:
    name: load
    namespace: app
    ownerReferences: [{apiVersion: keda.sh/v1alpha1, kind: ScaledJob, name: load, controller: true}]
  status: {active: 1}
---
name: held open by its proxy
want: {status: Degraded, rootCauses: [Pod/setup-1]}
now: '2026-03-02T12:00:00Z'
object:
  apiVersion: batch/v1
  kind: Job
  metadata: {name: setup, namespace: app}
  spec: {template: {spec: {containers: [{name: work}]}}}
  status: {active: 1}
context:
  - apiVersion: v1
    kind: Pod
    metadata:
      name: setup-1
      namespace: app
      ownerReferences: [{apiVersion: batch/v1, kind: Job, name: setup, controller: true}]
    spec: {restartPolicy: Never}
    status:
      phase: Running
      conditions: [{type: Ready, status: "False"}]
      containerStatuses:
        - {name: work, state: {terminated: {exitCode: 0, finishedAt: '2026-03-02T11:40:00Z'}}}
        - {name: linkerd-proxy, state: {running: {}}}
