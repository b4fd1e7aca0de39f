# METADATA
# title: CatalogSource
# description: >-
#   The connection to the registry must be ready. It fails while a new registry pod starts, so that counts as a
#   failure only once the source and its pod are 10 minutes old. A source that is polled must not have stopped.
# related_resources:
#   - ref: https://github.com/operator-framework/api/blob/v0.47.1/pkg/operators/v1alpha1/catalogsource_types.go
#   - ref: https://github.com/operator-framework/operator-lifecycle-manager/blob/c376e28792416c19afbb087fa2b2d4722580ac09/pkg/controller/registry/reconciler/grpc.go
# custom:
#   project: Operator Lifecycle Manager
#   kinds:
#     operators.coreos.com: [CatalogSource]
#   context: [Pod]
#   reasons:
#     PollOverdue:
#       meaning: OLM no longer looks for a new catalog image, so the operators from it get no updates.
#       next: Look at the catalog's second pod, which OLM waits for, and at the log of the catalog operator.
package olm.catalog_source

import data.lib.edge
import data.lib.finding
import data.lib.lifecycle
import data.lib.phases

findings := lifecycle.settle({_connection} | _errors)

edges contains edge.blocks(pod) if some pod in _pods

_connection := finding.stuck_after(finding.since(_state, _started), "10m") if {
	field.text("status.connectionState.lastObservedState") == "TRANSIENT_FAILURE"
} else := _state

_pods := snapshot.list({"group": "", "kind": "Pod", "labels": {"olm.catalogSource": input.name}})

_started := min({other.text(pod, "metadata.creationTimestamp") | some pod in _pods}) if {
	_pods != []
} else := field.text("metadata.creationTimestamp")

_state := phases.judge({
	"field": "status.connectionState.lastObservedState",
	"healthy": ["READY", "IDLE"],
	"progressing": ["CONNECTING", "TRANSIENT_FAILURE"],
	"degraded": ["SHUTDOWN"],
})

_errors contains finding.at(finding.degraded(reason, message), "status.reason") if {
	reason := field.text("status.reason")
	reason in {"SpecInvalidError", "ConfigMapError", "RegistryServerError"}
	message := finding.first_text([field.text("status.message"), reason])
}

_errors contains object.union(finding.degraded("PollOverdue", $"polled every {interval}, but not since {last}"), {
	"path": "status.latestImageRegistryPoll",
	"since": last,
}) if {
	field.text("spec.image") != ""
	interval := field.text("spec.updateStrategy.registryPoll.interval")
	regex.match(`^(\d+[hms])+$`, interval)
	last := field.text("status.latestImageRegistryPoll")
	snapshot.age(last) > max([86400, (5 * time.parse_duration_ns(interval)) / 1000000000])
}
