# METADATA
# title: Flux sources and automation
# description: >-
#   Ready must be True for the current generation. Waiting for a source is Progressing, and Stalled is terminal where
#   only the object's own spec can fix it. A suspended object is Suspended, since its status is frozen.
# related_resources:
#   - ref: https://github.com/fluxcd/pkg/blob/apis/meta/v1.30.1/apis/meta/conditions.go
#   - ref: https://github.com/fluxcd/source-controller/blob/v1.9.1/internal/reconcile/reconcile.go
#   - ref: https://github.com/fluxcd/image-reflector-controller/blob/v1.2.0/internal/controller/imagerepository_controller.go
#   - ref: https://github.com/fluxcd/image-automation-controller/blob/v1.2.1/internal/controller/imageupdateautomation_controller.go
# custom:
#   project: Flux
#   kinds:
#     image.toolkit.fluxcd.io: [ImagePolicy, ImageRepository, ImageUpdateAutomation]
#     notification.toolkit.fluxcd.io: [Receiver]
#     source.extensions.fluxcd.io: [ArtifactGenerator]
#     source.toolkit.fluxcd.io: [Bucket, ExternalArtifact, GitRepository, HelmChart, OCIRepository]
#   source_note: >-
#     ArtifactGenerator is judged by the conditions that all of Flux shares; its own controller was not read.
#   reasons:
#     DependencyNotReady:
#       meaning: Something that this object depends on is absent or not ready.
#       next: Look at the object that the message names.
#     InvalidChartReference:
#       meaning: The index has no such chart or version. One that was just published is found at the next fetch.
#       next: Check the name and version, or run `flux reconcile source helm` to fetch the index now.
#     IntervalMissed:
#       meaning: The controller has stopped scanning for images or committing them, so no new tag is deployed.
#       next: Check that image-reflector-controller and image-automation-controller run.
package flux.reconciled

import data.flux.references
import data.flux.toolkit
import data.lib.finding
import data.lib.schedule

findings := toolkit.settle(toolkit.observed_at_rest | _overdue) if {
	condition.get("Reconciling").message == "scanning: triggered by interval"
} else := toolkit.judge(_overdue)

edges := references.edges

requires := references.requirements

# Of these kinds, only these two record a run that changed nothing.
_overdue contains finding.at(schedule.lapsed(field.text("spec.interval"), field.text(path)), path) if {
	toolkit.ready.status == "True"
	path := {
		"ImageRepository": "status.lastScanResult.scanTime",
		"ImageUpdateAutomation": "status.lastAutomationRunTime",
	}[input.kind]
}
