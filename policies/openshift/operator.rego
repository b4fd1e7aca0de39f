# METADATA
# title: OpenShift operators
# description: >-
#   Each controller of an operator writes its own conditions, whose types end in Available, Degraded or Progressing.
#   They get the same time in an update as their ClusterOperator. An operator that is Unmanaged or Removed is Suspended.
# related_resources:
#   - ref: https://github.com/openshift/api/blob/2a3d73913b5a7caec4c57d5c3d04f51106ec4da3/operator/v1/types.go
# custom:
#   project: OpenShift
#   kinds:
#     imageregistry.operator.openshift.io: [Config, ImagePruner]
#     operator.openshift.io:
#       [Authentication, CSISnapshotController, CloudCredential, ClusterCSIDriver, Config, Console, DNS, Etcd,
#        InsightsOperator, KubeAPIServer, KubeControllerManager, KubeScheduler, KubeStorageVersionMigrator,
#        MachineConfiguration, Network, OLM, OpenShiftAPIServer, OpenShiftControllerManager, ServiceCA, Storage]
package openshift.operator

import data.lib.edge
import data.lib.finding
import data.lib.lifecycle
import data.lib.standard
import data.openshift.updates

findings := lifecycle.settle_unversioned(_own | {updates.weigh(f, _rolling_out) | some f in _observed})

# The ClusterOperator repeats these conditions, and leads to their cause.
edges contains edge.explains(_cluster_operator)

_observed := standard.observe({
	"ready": _ending("Available"),
	"bad": _ending("Degraded"),
	"busy": _ending("Progressing"),
	"generation": false,
})

_ending(suffix) := {name | some name, _ in condition.all("status.conditions"); endswith(name, suffix)}

default _rolling_out := false

_rolling_out if {
	some name in _ending("Progressing")
	condition.is(name, "True")
}

_cluster_operator := snapshot.get({"group": "config.openshift.io", "kind": "ClusterOperator", "name": _name})

_name := "image-registry" if {
	input.group == "imageregistry.operator.openshift.io"
} else := {
	"Authentication": "authentication",
	"CSISnapshotController": "csi-snapshot-controller",
	"CloudCredential": "cloud-credential",
	"ClusterCSIDriver": "storage",
	"Config": "config-operator",
	"Console": "console",
	"DNS": "dns",
	"Etcd": "etcd",
	"InsightsOperator": "insights",
	"KubeAPIServer": "kube-apiserver",
	"KubeControllerManager": "kube-controller-manager",
	"KubeScheduler": "kube-scheduler",
	"KubeStorageVersionMigrator": "kube-storage-version-migrator",
	"MachineConfiguration": "machine-config",
	"Network": "network",
	"OLM": "olm",
	"OpenShiftAPIServer": "openshift-apiserver",
	"OpenShiftControllerManager": "openshift-controller-manager",
	"ServiceCA": "service-ca",
	"Storage": "storage",
}[input.kind]

_own contains finding.at(finding.suspended(state, $"the management state is {state}"), "spec.managementState") if {
	state := field.text("spec.managementState")
	state in {"Unmanaged", "Removed"}
}

_own contains finding.healthy("NotDegraded", "no controller is degraded") if {
	some name in _ending("Degraded")
	condition.is(name, "False")
}

_own contains finding.unchecked("NoHealth", "this operator reports on its ClusterOperator alone") if {
	_ending("Degraded") == set()
	_reports_elsewhere
}

_reports_elsewhere if input.kind in {"CloudCredential", "InsightsOperator", "MachineConfiguration"}

# Early versions of other operators write nothing here either. Storage has many drivers, so it speaks for none.
_reports_elsewhere if {
	input.kind != "ClusterCSIDriver"
	_observed == set()
	other.condition(_cluster_operator, "Available")
}
