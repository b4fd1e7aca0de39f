# METADATA
# title: OpenShift operators
# description: >-
#   Each controller of an operator writes its own conditions, whose types end in Available, Degraded or Progressing.
#   An operator that is Unmanaged or Removed is Suspended.
# related_resources:
#   - ref: https://github.com/openshift/api/blob/master/operator/v1/types.go
# custom:
#   project: OpenShift
#   kinds:
#     imageregistry.operator.openshift.io: [Config, ImagePruner]
#     operator.openshift.io:
#       [Authentication, CSISnapshotController, CloudCredential, ClusterCSIDriver, Config, Console, DNS, Etcd,
#        InsightsOperator, KubeAPIServer, KubeControllerManager, KubeScheduler, KubeStorageVersionMigrator,
#        MachineConfiguration, Network, OLM, OpenShiftAPIServer, OpenShiftControllerManager, ServiceCA, Storage]
package openshift.operator

import data.lib.finding
import data.lib.standard

findings := standard.judge_with(
	{
		"ready": _ending("Available"),
		"bad": _ending("Degraded"),
		"busy": _ending("Progressing"),
		"waiting": _waiting,
		"generation": false,
	},
	_own,
)

_ending(suffix) := {name | some name, _ in condition.all("status.conditions"); endswith(name, suffix)}

_waiting contains "*" if {
	some name in _ending("Progressing")
	condition.is(name, "True")
}

_own contains finding.at(finding.suspended(state, $"the management state is {state}"), "spec.managementState") if {
	state := field.text("spec.managementState")
	state in {"Unmanaged", "Removed"}
}

_own contains finding.healthy("NotDegraded", "no controller is degraded") if {
	some name in _ending("Degraded")
	condition.is(name, "False")
}

_own contains finding.unchecked("NoHealth", "this operator reports on its ClusterOperator alone") if {
	input.kind in {"CloudCredential", "MachineConfiguration"}
	_ending("Degraded") == set()
}
