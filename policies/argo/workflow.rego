# METADATA
# title: Argo Workflow
# description: >-
#   The phase decides, and a workflow that waits at a suspend step with no duration is Suspended. A run of a
#   CronWorkflow does not fail the run while it is under way, or once a later run has succeeded.
# related_resources:
#   - ref: https://github.com/argoproj/argo-workflows/blob/v4.1.2/pkg/apis/workflow/v1alpha1/workflow_phase.go
#   - ref: https://github.com/argoproj/argo-workflows/blob/v4.1.2/workflow/util/util.go
# custom:
#   project: Argo
#   kinds:
#     argoproj.io: [Workflow]
#   no_health:
#     argoproj.io:
#       - ClusterWorkflowTemplate
#       - WorkflowArtifactGCTask
#       - WorkflowEventBinding
#       - WorkflowTaskResult
#       - WorkflowTaskSet
#       - WorkflowTemplate
package argo.workflow

import data.lib.finding
import data.lib.runs
import data.lib.standard

findings := standard.judge_with(
	{"phase": {
		"field": "status.phase",
		"message": "status.message",
		"healthy": ["Succeeded"],
		"progressing": ["Pending", "Running"],
		"terminal": ["Failed", "Error"],
	}},
	_suspended,
)

superseded := {"label": "scheduled workflow under way", "unless_failed": true} if {
	_schedule != ""
	not _finished
} else := {"label": "past scheduled workflow"} if {
	_schedule != ""
	runs.later({"labels": {_schedule_label: _schedule}, "where": {"status.phase": "Succeeded"}}) != []
}

_suspended contains finding.at(finding.suspended("Paused", "spec.suspend is set"), "spec.suspend") if {
	not _finished
	field.flag("spec.suspend")
}

# Only when no other step is at work, since a suspend step holds just its own branch.
_suspended contains finding.at(finding.suspended("SuspendStep", "it waits at a suspend step"), "status.nodes") if {
	not _finished
	"Suspend" in _active_steps
	not "Pod" in _active_steps
}

_active_steps contains node.type if {
	some node in field.map("status.nodes")
	node.phase in {"Pending", "Running"}
	not _timed(node)
}

_timed(node) if {
	some templates in [field.list("spec.templates"), field.map("status.storedTemplates")]
	some template in templates
	template.name == node.templateName
	template.suspend.duration != ""
}

_finished if field.text("status.phase") in {"Succeeded", "Failed", "Error"}

_schedule_label := "workflows.argoproj.io/cron-workflow"

_schedule := field.text(["metadata", "labels", _schedule_label])
