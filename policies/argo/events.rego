# METADATA
# title: Argo Events
# description: Deployed must be True, and so must each condition that says the spec is usable.
# related_resources:
#   - ref: https://github.com/argoproj/argo-events/blob/v1.9.11/pkg/apis/events/v1alpha1/eventbus_types.go
#   - ref: https://github.com/argoproj/argo-events/blob/v1.9.11/pkg/apis/events/v1alpha1/eventsource_types.go
#   - ref: https://github.com/argoproj/argo-events/blob/v1.9.11/pkg/apis/events/v1alpha1/sensor_types.go
# custom:
#   project: Argo
#   kinds:
#     argoproj.io: [EventBus, EventSource, Sensor]
#   context: [EventBus.argoproj.io]
package argo.events

import data.lib.edge
import data.lib.finding
import data.lib.standard

findings := standard.judge({
	"ready": ["Deployed"],
	"good": ["Configured", "DependenciesProvided", "SourcesProvided", "TriggersProvided"],
})

edges contains edge.blocks({"group": input.group, "kind": "EventBus", "name": name}) if {
	input.kind != "EventBus"
	name := finding.first_text([field.text("spec.eventBusName"), "default"])
}
