# METADATA
# title: Flux sources, releases and automation
# description: >-
#   Ready must be True for the current generation. Waiting for a source or a dependency is Progressing, and Stalled is
#   terminal. A suspended object is Suspended, since its status is frozen.
# related_resources:
#   - ref: https://github.com/fluxcd/pkg/blob/main/apis/meta/conditions.go
#   - ref: https://github.com/fluxcd/source-controller/blob/main/internal/reconcile/reconcile.go
#   - ref: https://github.com/fluxcd/helm-controller/blob/main/api/v2/condition_types.go
#   - ref: https://github.com/fluxcd/helm-controller/blob/main/internal/controller/helmrelease_controller.go
#   - ref: https://github.com/fluxcd/kustomize-controller/blob/main/internal/controller/kustomization_controller.go
# custom:
#   project: Flux
#   kinds:
#     helm.toolkit.fluxcd.io: [HelmRelease]
#     image.toolkit.fluxcd.io: [ImagePolicy, ImageRepository, ImageUpdateAutomation]
#     kustomize.toolkit.fluxcd.io: [Kustomization]
#     notification.toolkit.fluxcd.io: [Receiver]
#     source.extensions.fluxcd.io: [ArtifactGenerator]
#     source.toolkit.fluxcd.io: [Bucket, ExternalArtifact, GitRepository, HelmChart, OCIRepository]
#   source_note: >-
#     ImageUpdateAutomation and ArtifactGenerator are judged by the conditions that all of Flux shares; their own
#     controllers were not read.
#   reasons:
#     DependencyNotReady:
#       meaning: Something that this object depends on is absent or not ready.
#       next: Look at the object that the message names.
#     HealthCheckFailed:
#       meaning: The manifests were applied, and some of them did not become ready in time.
#       next: Look at the objects that the message names.
#     BuildFailed:
#       meaning: The manifests in the source could not be built.
#       next: Run `flux build kustomization` on the same revision.
package flux.reconciled

import data.flux.toolkit
import data.lib.finding
import data.lib.lifecycle

findings := toolkit.judge(_undeletable)

edges := toolkit.links

notes contains finding.note_when("Drifted", "True")

# The finalizer stays until the release is uninstalled, so this failure outlasts the deletion.
_undeletable contains finding.live(finding.from("Degraded", c)) if {
	lifecycle.deleting
	c := condition.get("Ready")
	c.status == "False"
	c.reason == "UninstallFailed"
}
