# METADATA
# title: Flagger Canary
# description: >-
#   The phase decides. A failed analysis is not repeated until the workload changes. Waiting at a gate is Progressing,
#   since a webhook may open it.
# related_resources:
#   - ref: https://github.com/fluxcd/flagger/blob/main/pkg/apis/flagger/v1beta1/status.go
#   - ref: https://github.com/fluxcd/flagger/blob/main/pkg/canary/status.go
# custom:
#   project: Flagger
#   kinds:
#     flagger.app: [Canary]
#   no_health:
#     flagger.app: [AlertProvider, MetricTemplate]
package flagger.canary

import data.lib.edge
import data.lib.standard

findings := standard.judge({
	"paused": "spec.suspend",
	"phase": {
		"field": "status.phase",
		"message": "status.conditions.0.message",
		"healthy": ["Initialized", "Succeeded"],
		"progressing": ["Initializing", "Waiting*", "Progressing", "Promoting", "Finalising", "Terminat*"],
		"terminal": ["Failed"],
	},
})

# Flagger runs the stable revision as a copy of the target, named NAME-primary.
edges contains edge.explains({"kind": kind, "name": name}) if {
	kind := field.text("spec.targetRef.kind")
	kind in {"DaemonSet", "Deployment"}
	target := field.text("spec.targetRef.name")
	target != ""
	some name in [target, $"{target}-primary"]
}
