# METADATA
# title: Argo CronWorkflow
# description: >-
#   The controller writes a condition only when the spec is invalid or a run cannot be submitted. Each run is judged as
#   a Workflow.
# related_resources:
#   - ref: https://github.com/argoproj/argo-workflows/blob/main/pkg/apis/workflow/v1alpha1/cron_workflow_types.go
#   - ref: https://github.com/argoproj/argo-workflows/blob/main/workflow/cron/operator.go
# custom:
#   project: Argo
#   kinds:
#     argoproj.io: [CronWorkflow]
package argo.cronworkflow

import data.lib.finding
import data.lib.standard

findings := standard.judge_with({"bad": ["SpecError", "SubmissionError"], "paused": "spec.suspend"}, {_schedule})

_schedule := finding.at(finding.suspended("Stopped", "its stop strategy has ended the schedule"), "status.phase") if {
	field.text("status.phase") == "Stopped"
} else := finding.healthy("NoError", "the controller reports no error")
