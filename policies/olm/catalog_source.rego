# METADATA
# title: CatalogSource
# description: >-
#   The connection to the registry must be ready. It fails while a new registry pod starts, so that counts as a
#   failure only once the source is 10 minutes old.
# related_resources:
#   - ref: https://github.com/operator-framework/api/blob/master/pkg/operators/v1alpha1/catalogsource_types.go
# custom:
#   project: Operator Lifecycle Manager
#   kinds:
#     operators.coreos.com: [CatalogSource]
package olm.catalog_source

import data.lib.finding
import data.lib.lifecycle
import data.lib.phases

findings := lifecycle.settle({_connection} | _errors)

_connection := finding.stuck_after(finding.since(_state, field.text("metadata.creationTimestamp")), "10m") if {
	field.text("status.connectionState.lastObservedState") == "TRANSIENT_FAILURE"
} else := _state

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
