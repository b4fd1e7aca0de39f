name: "the last run succeeded, after an old failure"
want: {status: Healthy, reason: Succeeded}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: load, namespace: app}
  status: {lastScheduleTime: "2026-03-02T11:55:00Z", lastSuccessfulTime: "2026-03-02T11:55:10Z"}
context:
  - apiVersion: batch/v1
    kind: Job
    metadata:
      name: load-1
      namespace: app
      creationTimestamp: "2026-03-02T11:45:00Z"
      ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: load, controller: true}]
    status:
      conditions:
        - {type: Failed, status: "True", reason: BackoffLimitExceeded, lastTransitionTime: "2026-03-02T11:46:40Z"}
---
name: not yet due
want: {status: Healthy, reason: NotDue}
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: load, namespace: app}
  status: {}
---
name: no status
want: {status: Progressing, reason: NoStatus}
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: load, namespace: app}
---
name: a run is under way
want: {status: Healthy, reason: Running}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: load, namespace: app}
  status:
    active: [{name: load-3}]
    lastScheduleTime: "2026-03-02T11:59:30Z"
    lastSuccessfulTime: "2026-03-02T11:55:10Z"
---
name: suspended
want: {status: Suspended}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: load, namespace: app}
  spec: {suspend: true}
  status: {lastScheduleTime: "2026-03-02T11:55:00Z", lastSuccessfulTime: "2026-03-02T11:55:10Z"}
---
name: the last run did not succeed
want: {status: Degraded, reason: LastRunFailed, terminal: false}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: load, namespace: app}
  status: {lastScheduleTime: "2026-03-02T11:55:00Z", lastSuccessfulTime: "2026-03-02T11:45:10Z"}
---
name: a new run does not hide that the last one failed
want: {status: Degraded, message: Job load-1 failed, rootCauses: [Job/load-1]}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: load, namespace: app}
  status: {active: [{name: load-3}], lastScheduleTime: "2026-03-02T11:59:30Z"}
context:
  - apiVersion: batch/v1
    kind: Job
    metadata:
      name: load-1
      namespace: app
      creationTimestamp: "2026-03-02T11:45:00Z"
      ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: load, controller: true}]
    status:
      conditions:
        - {type: Failed, status: "True", reason: BackoffLimitExceeded, lastTransitionTime: "2026-03-02T11:46:40Z"}
---
name: "the Job is newer than the status, and complete"
want: {status: Healthy, reason: Succeeded}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: load, namespace: app}
  status: {lastScheduleTime: "2026-03-02T11:59:30Z"}
context:
  - apiVersion: batch/v1
    kind: Job
    metadata:
      name: load-3
      namespace: app
      creationTimestamp: "2026-03-02T11:59:30Z"
      ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: load, controller: true}]
    status: {conditions: [{type: Complete, status: "True"}]}
---
name: "the Job is newer than the status, and running"
want: {status: Healthy, reason: Running}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: load, namespace: app}
  status: {lastScheduleTime: "2026-03-02T11:59:30Z"}
context:
  - apiVersion: batch/v1
    kind: Job
    metadata:
      name: load-3
      namespace: app
      creationTimestamp: "2026-03-02T11:59:30Z"
      ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: load, controller: true}]
    status: {active: 1}
---
name: its Jobs are refused
want: {status: Degraded, reason: FailedCreate}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: load, namespace: app}
  status: {}
context:
  - apiVersion: v1
    kind: Event
    metadata: {name: failedcreate-20, namespace: app}
    involvedObject: {kind: CronJob, namespace: app, name: load}
    type: Warning
    reason: FailedCreate
    message: denied by a webhook
    lastTimestamp: "2026-03-02T11:59:40Z"
---
name: its Jobs are deleted as they finish
want: {status: Unchecked, reason: RunsNotRecorded}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: batch/v1
  kind: CronJob
  metadata: {name: load, namespace: app}
  spec: {jobTemplate: {spec: {ttlSecondsAfterFinished: 0}}}
  status: {lastScheduleTime: "2026-03-02T11:55:00Z"}
---
name: an old controller records no successes
want: {status: Unchecked, reason: RunsNotRecorded}
now: "2026-03-02T12:00:00Z"
object:
  apiVersion: batch/v1beta1
  kind: CronJob
  metadata: {name: load, namespace: app}
  status: {lastScheduleTime: "2026-03-02T11:55:00Z"}
