# METADATA
# title: OpenKruise image pulls, distributions and restarts
# description: Each counts its targets, which are nodes, images, namespaces or containers. All must succeed.
# related_resources:
#   - ref: https://github.com/openkruise/kruise/blob/07169cfac7b9cf7800dda1b8652f850cc3184132/apis/apps/v1alpha1/imagepulljob_types.go
#   - ref: https://github.com/openkruise/kruise/blob/07169cfac7b9cf7800dda1b8652f850cc3184132/apis/apps/v1alpha1/imagelistpulljob_types.go
#   - ref: https://github.com/openkruise/kruise/blob/07169cfac7b9cf7800dda1b8652f850cc3184132/apis/apps/v1alpha1/resourcedistribution_types.go
#   - ref: https://github.com/openkruise/kruise/blob/07169cfac7b9cf7800dda1b8652f850cc3184132/apis/apps/v1alpha1/containerrecreaterequest_types.go
# custom:
#   project: OpenKruise
#   kinds:
#     apps.kruise.io: [ContainerRecreateRequest, ImageListPullJob, ImagePullJob, ResourceDistribution]
package kruise.task

import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle(set()) if {
	field.map("status") == {}
} else := lifecycle.settle({_outcome})

_outcome := finding.degraded("Failed", finding.first_text([field.text("status.message"), _summary])) if {
	_failed
} else := finding.healthy("Succeeded", _summary) if {
	_succeeded >= _desired
	_started
} else := finding.progressing("Running", _summary)

_failed if field.number("status.failed", 0) > 0

_failed if "Failed" in _containers

_failed if {
	field.text("status.completionTime") != ""
	_succeeded < _desired
}

_started if field.has("status.desired")

_started if field.has("status.observedGeneration")

_started if field.text("status.phase") == "Completed"

_summary := $"{_succeeded} of {_desired} succeeded"

_desired := field.number("status.desired", count(field.list("spec.containers")))

_succeeded := field.number("status.succeeded", count([phase | some phase in _containers; phase == "Succeeded"]))

_containers := [state.phase | some state in field.list("status.containerRecreateStates")]
