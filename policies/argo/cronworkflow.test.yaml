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
