# METADATA
# title: Fleet BundleDeployment
# description: >-
#   The wanted deployment must be applied, ready and unmodified. An error in applying it is Degraded, unless it only
#   waits for another bundle.
# related_resources:
#   - ref: https://github.com/rancher/fleet/blob/3b2c622ce176b11644abc7fb768f87c3ffb5a3ab/pkg/apis/fleet.cattle.io/v1alpha1/bundledeployment_types.go
#   - ref: https://github.com/rancher/fleet/blob/3b2c622ce176b11644abc7fb768f87c3ffb5a3ab/internal/cmd/controller/summary/summary.go
# custom:
#   project: Rancher Fleet
#   kinds:
#     fleet.cattle.io: [BundleDeployment]
package fleet.deployment

import data.lib.finding
import data.lib.lifecycle
import data.lib.standard

findings := standard.judge_with({"paused": "spec.paused"}, {_state})

_state := lifecycle.no_status if {
	field.map("status") == {}
} else := finding.from("Progressing", condition.get("Deployed")) if {
	contains(condition.get("Deployed").message, "dependent bundle(s) are not ready")
} else := finding.from("Degraded", condition.get("Deployed")) if {
	condition.is("Deployed", "False")
} else := finding.from("Degraded", condition.get("Installed")) if {
	condition.is("Installed", "False")
} else := finding.progressing("WaitApplied", "the agent has not applied the wanted deployment yet") if {
	field.text("status.appliedDeploymentID") != field.text("spec.deploymentID")
} else := finding.progressing("NotReady", _explained("its resources are not ready")) if {
	not field.flag("status.ready")
} else := finding.progressing("Modified", _explained("its resources differ from the bundle")) if {
	not field.flag("status.nonModified")
} else := finding.at(finding.healthy("Ready", "applied and ready"), "status.ready")

_explained(otherwise) := message if {
	message := condition.get("Ready").message
	message != ""
} else := otherwise
