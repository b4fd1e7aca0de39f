# METADATA
# title: Argo Rollout
# description: >-
#   The phase decides once the controller has seen the spec and any referenced workload. A pause is Suspended only if a
#   person must end it, and an inconclusive analysis is Unknown. Releases before 1.0 write no phase, and are judged by
#   their conditions, replica counts and revisions.
# related_resources:
#   - ref: https://github.com/argoproj/argo-rollouts/blob/v1.9.1/pkg/apis/rollouts/v1alpha1/types.go
#   - ref: https://github.com/argoproj/argo-rollouts/blob/v1.9.1/utils/rollout/rolloututil.go
#   - ref: https://github.com/argoproj/argo-rollouts/blob/v1.9.1/utils/conditions/conditions.go
#   - ref: https://github.com/argoproj/argo-rollouts/blob/v1.9.1/rollout/pause.go
# custom:
#   project: Argo
#   kinds:
#     argoproj.io: [Rollout]
#   no_health:
#     argoproj.io: [AnalysisTemplate, ClusterAnalysisTemplate]
#   context: [AnalysisRun.argoproj.io, ReplicaSet.apps]
#   reasons:
#     InconclusiveAnalysisRun:
#       meaning: The analysis neither passed nor failed, so the update is held.
#       next: Read its measurements, then run `kubectl argo rollouts promote` or `abort`.
#     RolloutAborted:
#       meaning: The update was abandoned, and the stable revision is serving.
#       next: Fix or revert the template, or run `kubectl argo rollouts retry rollout`.
package argo.rollout

import data.argo.pause
import data.argo.runs
import data.lib.absence
import data.lib.counts
import data.lib.edge
import data.lib.finding
import data.lib.lifecycle
import data.lib.phases

findings := lifecycle.settle_unversioned({_verdict})

edges contains edge.blocks({"group": input.group, "kind": kind, "name": name}) if {
	some path, kind in runs.current
	name := field.text(path)
	name != ""
}

requires contains absence.requirement(target, _invalid.message, path) if some path, target in _named

polarity := {"InvalidSpec": "negative", "Completed": "neutral"}

_verdict := lifecycle.no_status if {
	field.map("status") == {}
} else := lifecycle.behind(observed, "status.observedGeneration") if {
	observed := _generation("status.observedGeneration")
	observed < input.generation
} else := _waiting("StaleGeneration", "the referenced workload has changed", "status.workloadObservedGeneration") if {
	wanted := _generation(["metadata", "annotations", "rollout.argoproj.io/workload-generation"])
	_generation("status.workloadObservedGeneration") != wanted
} else := finding.stuck_after(finding.from("Progressing", _invalid), "10m") if {
	some target in _named
	absence.outdated(target, _invalid.message)
} else := _failure if {
	_phase in {"", "Degraded"}
	_failure
} else := finding.from("Degraded", condition.get("ReplicaFailure")) if {
	_phase == "Progressing"
	condition.is("ReplicaFailure", "True")
} else := _course

_course := finding.down(_waiting("Unavailable", "paused with no pod available", "status.availableReplicas")) if {
	_paused
	_wanted > 0
	_available == 0
} else := _waiting("Resuming", "it was promoted, and has yet to resume", "status.controllerPause") if {
	_phase in {"", "Paused"}
	field.flag("status.controllerPause")
	field.list("status.pauseConditions") == []
	not field.flag("spec.paused")
} else := pause.verdict if {
	_paused
	pause.verdict
} else := phases.judge({
	"field": "status.phase",
	"message": "status.message",
	"healthy": ["Healthy"],
	"progressing": ["Progressing"],
	"suspended": ["Paused"],
	"degraded": ["Degraded"],
}) if {
	_phase != ""
} else := _without_phase

_failure := finding.from("Degraded", _invalid) if {
	_invalid
} else := finding.terminal(finding.from("Degraded", _progress)) if {
	_progress.reason == "RolloutAborted"
} else := finding.from("Degraded", _progress) if {
	_progress.reason == "ProgressDeadlineExceeded"
}

_invalid := condition.get("InvalidSpec") if condition.is("InvalidSpec", "True")

_named[path] := {"group": "", "kind": "Service", "name": field.text(path)} if {
	some key in ["blueGreen.activeService", "blueGreen.previewService", "canary.canaryService", "canary.stableService"]
	path := $"spec.strategy.{key}"
}

_named[path] := {"group": "apps", "kind": "Deployment", "name": field.text(path)} if {
	path := "spec.workloadRef.name"
	field.has(path)
}

_named[concat(".", [$"{key}" | some key in array.concat(["spec", "strategy"], keys)])] := template if {
	contains(_invalid.message, "AnalysisTemplate")
	walk(field.map("spec.strategy"), [keys, ref])
	is_string(ref.templateName)
	kind := {false: "AnalysisTemplate", true: "ClusterAnalysisTemplate"}[object.get(ref, "clusterScope", false) == true]
	template := {"group": input.group, "kind": kind, "name": ref.templateName}
}

_without_phase := finding.suspended("Paused", "the rollout is paused") if {
	_paused
} else := f if {
	f := counts.short("Updating", counts.at("status.updatedReplicas", _wanted, "pods updated"))
} else := f if {
	f := counts.short("Unavailable", counts.at("status.availableReplicas", _updated, "pods available"))
} else := _waiting("Terminating", "old pods are still running", "status.replicas") if {
	field.has("spec.strategy.canary")
	not field.has("spec.strategy.canary.trafficRouting")
	field.number("status.replicas", 0) > _updated
} else := finding.healthy("Healthy", counts.at("status.availableReplicas", _wanted, "pods available").text) if {
	_promoted == {field.text("status.currentPodHash")}
} else := _waiting("NotPromoted", "the newest revision is not yet the stable one", "status.currentPodHash")

# Every revision that status calls stable or active. Which fields exist depends on release and strategy.
_promoted contains hash if {
	some path in ["status.stableRS", "status.canary.stableRS", "status.blueGreen.activeSelector"]
	hash := field.text(path)
	hash != ""
}

_paused if _phase == "Paused"

_paused if {
	_phase == ""
	field.flag("spec.paused")
}

_paused if {
	_phase == ""
	field.list("status.pauseConditions") != []
}

# Generations are strings, and early releases wrote a hash of the spec in their place.
_generation(path) := to_number(text) if {
	text := field.text(path)
	regex.match(`^(0|[1-9][0-9]*)$`, text)
}

_waiting(reason, message, path) := finding.at(finding.progressing(reason, message), path)

_phase := field.text("status.phase")

_progress := condition.get("Progressing")

_wanted := field.number("spec.replicas", 1)

_updated := field.number("status.updatedReplicas", 0)

_available := field.number("status.availableReplicas", 0)
