# METADATA
# title: OLM Subscription
# description: >-
#   The state must be AtLatestKnown, with no failure of catalog, resolution or install. An upgrade that waits for
#   approval is a note while the installed version stays in place.
# related_resources:
#   - ref: https://github.com/operator-framework/api/blob/v0.47.1/pkg/operators/v1alpha1/subscription_types.go
#   - ref: https://github.com/operator-framework/operator-lifecycle-manager/blob/cd9d8f80014afbe6f6a96067bb8d82f8735c96c8/pkg/controller/operators/catalog/subscription/state.go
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

# Resolution reads every catalog, so another that is down stops this one too.
edges contains edge.explains(catalog) if {
	some name in ["CatalogSourcesUnhealthy", "ResolutionFailed"]
	condition.is(name, "True")
	some catalog in snapshot.list({"group": input.group, "kind": "CatalogSource", "namespace": "*"})
	_is_named(catalog, regex.split(`[^a-z0-9./-]+`, condition.get(name).message))
}

_is_named(catalog, words) if $"{catalog.namespace}/{catalog.name}" in words

_is_named(catalog, words) if $"{catalog.name}/{catalog.namespace}" in words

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
} else := {finding.unchecked("StatusLeftOut", "OLM has taken it up, but the dump leaves out its status")} if {
	_stripped
} else := standard.observe({
	"busy": ["InstallPlanPending", "BundleUnpacking"],
	"phase": {
		"field": "status.state",
		"healthy": ["AtLatestKnown"],
		"progressing": ["UpgradeAvailable", "UpgradePending"],
		"degraded": ["UpgradeFailed"],
	},
})

# An Insights archive drops the status of every Subscription. OLM's label shows that there was one.
_stripped if {
	not field.has("status")
	field.has(["metadata", "labels", $"operators.coreos.com/{field.text("spec.name")}.{input.namespace}"])
	snapshot.age(field.text("metadata.creationTimestamp")) >= 600
	snapshot.list({"group": input.group, "kind": input.kind, "namespace": "*", "has": "status", "limit": 1}) == []
}
