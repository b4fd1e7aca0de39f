name: silent when fine
want: {status: Healthy}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  metadata: {name: a, namespace: shop}
---
name: a run cannot be submitted
want: {status: Degraded, reason: SubmissionError}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  metadata: {name: a, namespace: shop}
  status:
    conditions:
      - {type: SubmissionError, status: "True", message: quota exceeded}
---
name: suspended
want: {status: Suspended}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  metadata: {name: a, namespace: shop}
  spec: {suspend: true}
---
name: stopped
want: {status: Suspended, reason: Stopped}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  metadata: {name: a, namespace: shop}
  status: {phase: Stopped}
---
name: hourly runs have stopped
want: {status: Degraded, reason: ScheduleMissed}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  metadata: {name: a, namespace: shop}
  spec: {schedules: ["0 * * * *"]}
  status: {lastScheduledTime: "2026-03-01T02:00:00Z"}
---
name: a nightly run is not due
want: {status: Healthy}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  metadata: {name: a, namespace: shop}
  spec: {schedule: "0 2 * * *"}
  status: {lastScheduledTime: "2026-03-01T02:00:00Z"}
---
name: its condition skips runs
want: {status: Healthy}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  metadata: {name: a, namespace: shop}
  spec: {schedules: ["0 * * * *"], when: "false"}
  status: {lastScheduledTime: "2026-03-01T02:00:00Z"}
---
name: the schedule has just been made hourly
want: {status: Healthy}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  metadata: {name: a, namespace: shop, annotations: {cronworkflows.argoproj.io/last-used-schedule: "0 2 * * *"}}
  spec: {schedules: ["0 * * * *"]}
  status: {lastScheduledTime: "2026-03-01T02:00:00Z"}
---
name: it has never run
want: {status: Degraded, reason: ScheduleMissed}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  metadata: {name: a, namespace: shop, creationTimestamp: "2026-03-01T02:00:00Z", generation: 1}
  spec: {schedules: ["0 * * * *"]}
---
name: its first run is not due
want: {status: Healthy}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  metadata: {name: a, namespace: shop, creationTimestamp: "2026-03-01T11:30:00Z", generation: 1}
  spec: {schedules: ["0 * * * *"]}
---
name: a hung run holds the schedule
want: {status: Degraded, reason: ScheduleMissed, message: Workflow a-1}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  metadata: {name: a, namespace: shop}
  spec: {schedules: ["*/5 * * * *"], concurrencyPolicy: Forbid}
  status: {lastScheduledTime: "2026-03-01T02:00:00Z", active: [{name: a-1}]}
---
name: a long run holds the schedule
want: {status: Healthy}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  metadata: {name: a, namespace: shop}
  spec: {schedules: ["*/5 * * * *"], concurrencyPolicy: Forbid}
  status: {lastScheduledTime: "2026-03-01T08:00:00Z", active: [{name: a-1}]}
---
name: it has just been resumed
want: {status: Healthy}
now: "2026-03-01T12:00:00Z"
object:
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  metadata: {name: a, namespace: shop, annotations: {condcheck.io/spec-written: "2026-03-01T11:50:00Z"}}
  spec: {schedules: ["0 * * * *"]}
  status: {lastScheduledTime: "2026-03-01T02:00:00Z"}
---
name: its template is absent
want: {status: Degraded, rootCauses: [WorkflowTemplate/report]}
object:
  apiVersion: argoproj.io/v1alpha1
  kind: CronWorkflow
  metadata: {name: a, namespace: shop}
  spec: {workflowSpec: {workflowTemplateRef: {name: report}}}
  status:
    conditions: [{type: SpecError, status: "True", message: 'workflowtemplate.argoproj.io "report" not found'}]
