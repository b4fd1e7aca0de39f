# METADATA
# title: ClusterVersion
# description: >-
#   Available must be True with no update under way. Failing, Invalid and a refused release are failures. A cluster
#   that cannot look for updates is fine, and an update may wait 15 minutes for an operator that is not available.
# related_resources:
#   - ref: https://github.com/openshift/api/blob/2a3d73913b5a7caec4c57d5c3d04f51106ec4da3/config/v1/types_cluster_version.go
#   - ref: https://github.com/openshift/cluster-version-operator/blob/5968cdf9336d0b5d09d912f66b18c354596f12a4/pkg/internal/constants.go
# custom:
#   project: OpenShift
#   kinds:
#     config.openshift.io: [ClusterVersion]
#   context: [ClusterOperator.config.openshift.io]
package openshift.cluster_version

import data.lib.edge
import data.lib.finding
import data.lib.lifecycle
import data.lib.standard
import data.openshift.updates

findings := lifecycle.settle({_weigh(f) | some f in _observed})

edges contains edge.blocks(operator) if {
	some operator in _operators
	operator.name in _awaited
}

edges contains edge.explains(operator) if {
	some operator in _operators
	not operator.name in _awaited
}

_observed contains f if {
	some f in standard.observe({
		"ready": ["Available"],
		"bad": ["Failing", "Invalid"],
		"busy": ["Progressing"],
		"waiting": _waiting,
	})
}

_observed contains f if some f in standard.observe({"good": ["ReleaseAccepted"]})

_waiting contains "*" if condition.is("Progressing", "True")

_weigh(f) := finding.cause(updates.wait(f, "15m")) if {
	f.path == condition.get("Failing").path
	f.reason in {"ClusterOperatorNotAvailable", "ClusterOperatorsNotAvailable"}
	condition.is("Available", "True")
	condition.is("Progressing", "True")
} else := f

_operators := snapshot.list({"group": input.group, "kind": "ClusterOperator", "namespace": "*"})

# Its messages name the operators that it waits for.
_awaited contains word if {
	some name in ["Failing", "Progressing"]
	condition.is(name, "True")
	some word in regex.split(`[^a-z-]+`, condition.get(name).message)
}
