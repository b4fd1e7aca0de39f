# METADATA
# title: Flagger Canary
# description: >-
#   The phase decides. A failed analysis is not terminal, since a change of the workload starts another. A new image
#   that Flagger has not noticed yet is Progressing. Waiting at a gate is Progressing, since a webhook may open it.
# related_resources:
#   - ref: https://github.com/fluxcd/flagger/blob/15bd6ad555e6c935da55f0ab95977be74c149bd6/pkg/apis/flagger/v1beta1/status.go
#   - ref: https://github.com/fluxcd/flagger/blob/15bd6ad555e6c935da55f0ab95977be74c149bd6/pkg/canary/status.go
# custom:
#   project: Flagger
#   context: [Deployment.apps]
#   kinds:
#     flagger.app: [Canary]
#   no_health:
#     flagger.app: [AlertProvider, MetricTemplate]
#   reasons:
#     ReleaseNotStarted:
#       meaning: The workload has changed, and Flagger has not begun to analyse it.
#       next: Wait for the interval of the analysis. If nothing happens, read the log of Flagger.
package flagger.canary

import data.lib.edge
import data.lib.finding
import data.lib.standard

findings := standard.judge_with({"paused": "spec.suspend", "phase": _phase}, _unnoticed)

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
