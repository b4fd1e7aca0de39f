# METADATA
# title: Argo CronWorkflow
# description: >-
#   The controller writes a condition only when the spec is invalid or a run cannot be submitted. A schedule that has
#   plainly been missed is Degraded. Each run is judged as a Workflow.
# related_resources:
#   - ref: https://github.com/argoproj/argo-workflows/blob/v4.1.2/pkg/apis/workflow/v1alpha1/cron_workflow_types.go
#   - ref: https://github.com/argoproj/argo-workflows/blob/v4.1.2/workflow/cron/operator.go
# custom:
#   project: Argo
#   kinds:
#     argoproj.io: [CronWorkflow]
#   reasons:
#     ScheduleMissed:
#       meaning: Runs that were due have not been started.
#       next: Check that the workflow controller runs, and that no hung run holds the schedule under Forbid.
package argo.cronworkflow

import data.lib.absence
import data.lib.finding
import data.lib.schedule
import data.lib.standard

findings := standard.judge_with({"bad": ["SpecError", "SubmissionError"], "paused": "spec.suspend"}, {_schedule})

requires contains absence.requirement(template, condition.get("SpecError").message, path) if {
	not field.flag("spec.suspend")
	path := "spec.workflowSpec.workflowTemplateRef"
	kind := {false: "WorkflowTemplate", true: "ClusterWorkflowTemplate"}[field.flag($"{path}.clusterScope")]
	template := {"group": input.group, "kind": kind, "name": field.text($"{path}.name")}
}

_schedule := finding.at(finding.suspended("Stopped", "its stop strategy has ended the schedule"), "status.phase") if {
	field.text("status.phase") == "Stopped"
} else := finding.at(_explained(_missed[0]), "status.lastScheduledTime") if {
	field.text("spec.when") == ""
	count(_missed) > 0
	not _held_by_a_recent_run
} else := finding.healthy("NoError", "the controller reports no error")

_missed := [schedule.missed(text, field.text("spec.timezone"), _last) |
	some text in _schedules
	_unchanged(text)
]

# Runs that were skipped in a pause are not made up for. The generation cannot show an edit, since each run raises it.
_last := max([scheduled, field.text(["metadata", "annotations", "condcheck.io/spec-written"])]) if {
	scheduled := field.text("status.lastScheduledTime")
	scheduled != ""
} else := field.text("metadata.creationTimestamp") if {
	input.generation == 1
}

_holder := field.text("status.active.0.name") if {
	field.text("spec.concurrencyPolicy") == "Forbid"
	field.list("status.active") != []
}

# A frequent schedule with Forbid is also a way to keep one long run going.
_held_by_a_recent_run if {
	_holder
	snapshot.age(_last) < schedule.long_run
}

_explained(f) := finding.detail(f, $"Forbid holds it until Workflow {_holder} ends") if {
	_holder
} else := f

_schedules contains field.text("spec.schedule")

_schedules contains field.text($"spec.schedules.{index}") if some index, _ in field.list("spec.schedules")

# A new schedule owes no runs for the time before it. The controller notes the one that it last acted on.
_unchanged(text) if {
	used := field.text(["metadata", "annotations", "cronworkflows.argoproj.io/last-used-schedule"])
	contains(finding.first_text([used, text]), text)
}
