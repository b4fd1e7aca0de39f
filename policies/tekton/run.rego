# METADATA
# title: Tekton runs
# description: >-
#   Succeeded must be True, and False is final. A run that was created as pending is Suspended. A failure does not fail
#   the run if its pipeline succeeded regardless, or if a later run of the same Pipeline or Task, with the same name
#   prefix, has succeeded.
# related_resources:
#   - ref: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/pkg/apis/pipeline/v1/pipelinerun_types.go
#   - ref: https://github.com/tektoncd/pipeline/blob/3ee1745ae5b2d9175b11917d7c1935eaad44910c/pkg/apis/pipeline/v1/taskrun_types.go
# custom:
#   project: Tekton
#   kinds:
#     resolution.tekton.dev: [ResolutionRequest]
#     tekton.dev: [CustomRun, PipelineRun, Run, TaskRun]
#   no_health:
#     tekton.dev: [ClusterTask, Pipeline, StepAction, Task, VerificationPolicy]
package tekton.run

import data.lib.finding
import data.lib.runs
import data.lib.standard

findings := standard.judge_with({"ready": ["Succeeded"], "terminal": ["Succeeded"], "generation": false}, _pending)

superseded := {"label": "tolerated task failure"} if {
	_tolerated
} else := {"label": "past pipeline run"} if {
	condition.is("Succeeded", "False")
	not field.has(["metadata", "labels", "tekton.dev/pipelineTask"])
	label := {"PipelineRun": "tekton.dev/pipeline", "TaskRun": "tekton.dev/task"}[input.kind]
	definition := field.text(["metadata", "labels", label])
	definition != ""
	some run in runs.later({"labels": {label: definition}, "where": _succeeded_alike, "limit": 20})
	other.condition(run, "Succeeded").status == "True"
	other.text(run, "metadata.generateName") == field.text("metadata.generateName")
}

default _succeeded_alike := {"status.conditions.*.status": "True"}

# Many triggers may share one definition. Each has a prefix of its own for the names of its runs.
_succeeded_alike := {"status.conditions.*.status": "True", "metadata.generateName": prefix} if {
	prefix := field.text("metadata.generateName")
	prefix != ""
}

_tolerated if {
	pipeline := snapshot.owner(input)
	pipeline.kind == "PipelineRun"
	other.condition(pipeline, "Succeeded").status == "True"
}

_tolerated if condition.get("Succeeded").reason == "FailureIgnored"

_pending contains finding.at(finding.suspended("Pending", "spec.status holds it back"), "spec.status") if {
	field.text("spec.status") in {"PipelineRunPending", "TaskRunPending"}
	not condition.is("Succeeded", "False")
	not _queued
}

# Pipelines as Code starts such a run by itself, once the repository is below its limit.
_queued if field.text(["metadata", "annotations", "pipelinesascode.tekton.dev/state"]) == "queued"
