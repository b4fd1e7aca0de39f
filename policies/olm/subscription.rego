# METADATA
# title: OLM Subscription
# description: >-
#   The state must be AtLatestKnown, with no failure of catalog, resolution or install. An upgrade that waits for
#   approval is a note while the installed version stays in place.
# related_resources:
#   - ref: https://github.com/operator-framework/api/blob/master/pkg/operators/v1alpha1/subscription_types.go
#   - ref: https://github.com/operator-framework/operator-lifecycle-manager/blob/master/pkg/controller/operators/catalog/subscription/state.go
# custom:
#   project: Operator Lifecycle Manager
#   kinds:
#     operators.coreos.com: [Subscription]
#   no_health:
#     operators.coreos.com: [OLMConfig, Operator, OperatorCondition]
#     packages.operators.coreos.com: [PackageManifest]
#   context: [ClusterServiceVersion.operators.coreos.com]
#   reasons:
#     RequiresApproval:
#       meaning: The InstallPlan waits for a person.
#       next: Set spec.approved on the InstallPlan that the Subscription names.
package olm.subscription

import data.lib.edge
import data.lib.finding
import data.lib.standard

findings := standard.judge_with({"bad": _failures}, _state)

notes contains {"reason": "UpgradeAwaitsApproval", "message": message, "path": "status.currentCSV"} if {
	_held
	message := $"the upgrade to {field.text("status.currentCSV")} waits for approval"
}

edges contains edge.blocks({"group": input.group, "kind": kind, "name": name}) if {
	some path, kind in {"status.currentCSV": "ClusterServiceVersion", "status.installPlanRef.name": "InstallPlan"}
	name := field.text(path)
	name != ""
}

edges contains edge.explains({"group": input.group, "kind": "CatalogSource", "namespace": namespace, "name": name}) if {
	name := field.text("spec.source")
	name != ""
	namespace := field.text("spec.sourceNamespace")
}

_failures contains name if {
	some name in ["CatalogSourcesUnhealthy", "ResolutionFailed", "BundleUnpackFailed", "InstallPlanFailed"]
}

# A plan that was deleted after it had done its work is no loss.
_failures contains "InstallPlanMissing" if not _running

_running if {
	_installed != ""
	csv := snapshot.get({"group": input.group, "kind": "ClusterServiceVersion", "name": _installed})
	other.text(csv, "status.phase") == "Succeeded"
}

_installed := field.text("status.installedCSV")

_held if {
	c := condition.get("InstallPlanPending")
	c.status == "True"
	c.reason == "RequiresApproval"
	not _installed in {"", field.text("status.currentCSV")}
}

_state := {finding.at(finding.healthy("Installed", $"{_installed} is installed"), "status.installedCSV")} if {
	_held
} else := standard.observe({
	"busy": ["InstallPlanPending", "BundleUnpacking"],
	"phase": {
		"field": "status.state",
		"healthy": ["AtLatestKnown"],
		"progressing": ["UpgradeAvailable", "UpgradePending"],
		"degraded": ["UpgradeFailed"],
	},
})
