# METADATA
# title: Samples
# description: >-
#   The samples must exist, and the configuration be valid. Images that cannot be imported are a note, since the
#   operator reports on its ClusterOperator when that matters.
# related_resources:
#   - ref: https://github.com/openshift/api/blob/2a3d73913b5a7caec4c57d5c3d04f51106ec4da3/samples/v1/types_config.go
# custom:
#   project: OpenShift
#   kinds:
#     samples.operator.openshift.io: [Config]
package openshift.samples

import data.lib.finding
import data.lib.standard

findings := standard.judge_with({"ready": ["SamplesExist"], "waiting": ["*"], "busy": ["MigrationInProgress"]}, _own)

notes contains {"reason": "ImportImageErrorsExist", "message": message, "path": c.path} if {
	c := condition.get("ImportImageErrorsExist")
	c.status == "True"
	message := $"cannot import {trim_space(c.reason)}"
}

_own contains finding.when("ConfigurationValid", "False", "Degraded")

_own contains finding.at(finding.suspended(state, $"the management state is {state}"), "spec.managementState") if {
	state := field.text("spec.managementState")
	state in {"Unmanaged", "Removed"}
}
