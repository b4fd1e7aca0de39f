# METADATA
# title: Flagger Canary
# description: >-
#   The phase decides. A failed analysis is not terminal, since a change of the workload starts another. A new image
#   that Flagger has not noticed yet is Progressing. Waiting at a gate is Progressing, since a webhook may open it.
# related_resources:
#   - ref: https://github.com/fluxcd/flagger/blob/15bd6ad555e6c935da55f0ab95977be74c149bd6/pkg/apis/flagger/v1beta1/status.go
#   - ref: https://github.com/fluxcd/flagger/blob/15bd6ad555e6c935da55f0ab95977be74c149bd6/pkg/canary/status.go
#   - ref: https://github.com/fluxcd/flagger/blob/15bd6ad555e6c935da55f0ab95977be74c149bd6/pkg/controller/scheduler.go
#   - ref: https://github.com/fluxcd/flagger/blob/15bd6ad555e6c935da55f0ab95977be74c149bd6/pkg/controller/scheduler_metrics.go
# custom:
#   project: Flagger
#   context: [DaemonSet.apps, Deployment.apps]
#   kinds:
#     flagger.app: [Canary]
#   no_health:
#     flagger.app: [AlertProvider, MetricTemplate]
#   reasons:
#     ReleaseNotStarted:
#       meaning: The workload has changed, and Flagger has not begun to analyse it.
#       next: Wait for the interval of the analysis. If nothing happens, read the log of Flagger.
#     ReconcileFailing:
#       meaning: The operator has met the same error for ten minutes, and reports it only in an Event.
#       next: Fix what the error names. The operator tries again by itself.
package flagger.canary

import data.lib.absence
import data.lib.edge
import data.lib.events
import data.lib.finding
import data.lib.standard

findings contains _explained(f) if {
	some f in standard.judge_with({"paused": "spec.suspend", "phase": _phase}, _unnoticed | _retried)
}

requires contains absence.requirement(target, event.message, "spec.targetRef") if {
	not field.flag("spec.suspend")
	event := events.standing(["Synced"])
	snapshot.age(event.last) <= 600
	field.text("status.phase") in {"", "Initializing"}
	target := {key: field.text($"spec.targetRef.{key}") | some key in ["apiVersion", "kind", "name"]}
}

# Flagger runs the stable revision as a copy of the target, named NAME-primary.
edges contains edge.explains({"kind": kind, "name": name}) if {
	kind := field.text("spec.targetRef.kind")
	kind in {"DaemonSet", "Deployment"}
	target := field.text("spec.targetRef.name")
	target != ""
	some name in [target, $"{target}-primary"]
}

_phase := {
	"field": "status.phase",
	"message": "status.conditions.0.message",
	"healthy": ["Initialized", "Succeeded"],
	"progressing": ["Initializing", "Waiting*", "Progressing", "Promoting", "Finalising", "Terminat*"],
	"degraded": ["Failed"],
}

# The status says only that the analysis failed. The last check that held it up is in an Event.
_explained(f) := object.union(f, {"message": $"{f.message} {halts[count(halts) - 1]}"}) if {
	f.reason == "Failed"
	halts := [event.message |
		some event in snapshot.events(input)
		regex.match(`Halt |progress deadline exceeded|manual webhook invoked`, event.message)
		not contains(event.message, "advancement waiting for")
	]
	halts != []
} else := f

# Outside an analysis, an error changes nothing in the status. All Events have the same reason.
_retried contains events.retried("ReconcileFailing", ["Synced"]) if {
	not field.flag("spec.suspend")
	field.text("status.phase") in {"", "Initializing", "Initialized", "Succeeded"}
}

# Flagger looks once in each interval, and until then the phase is that of the last release.
_unnoticed contains finding.at(finding.progressing("ReleaseNotStarted", message), "status.phase") if {
	field.text("status.phase") in {"Initialized", "Succeeded"}
	name := field.text("spec.targetRef.name")
	serving := _images($"{name}-primary")
	some container, image in _images(name)
	serving[container] != image
	message := $"{name} has image {image}, and {name}-primary still has {serving[container]}"
}

_images(name) := {container.name: container.image |
	workload := {"group": "apps", "kind": field.text("spec.targetRef.kind"), "name": name}
	some container in other.list(workload, "spec.template.spec.containers")
}
