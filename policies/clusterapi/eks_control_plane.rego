# METADATA
# title: AWSManagedControlPlane
# description: >-
#   status.ready turns true long before an EKS control plane works, so Ready decides. Without Ready True, every
#   condition that is False with severity Error is a failure; beside it, such a condition is a note.
#   status.failureMessage is a failure whatever Ready says, and EKS must have reached spec.version.
# related_resources:
#   - ref: https://github.com/kubernetes-sigs/cluster-api-provider-aws/tree/v2.11.1/controlplane/eks/api/v1beta2
# custom:
#   project: Cluster API providers
#   kinds:
#     controlplane.cluster.x-k8s.io: [AWSManagedControlPlane]
#   context: [Cluster.cluster.x-k8s.io]
#   reasons:
#     ControlPlaneFailed:
#       meaning: EKS reports the cluster as failed, or has upgraded it past spec.version.
#       next: After a forced upgrade, set spec.version to status.version. Otherwise look at the cluster in EKS.
#     UpgradePending:
#       meaning: EKS runs an older Kubernetes version than spec.version.
#       next: Wait, since EKS goes up one minor version at a time. If nothing moves, check that the provider runs.
#     EKSControlPlaneReconciliationFailed:
#       meaning: A call to create or change the EKS cluster or its OIDC provider failed.
#       next: The message is from AWS. Check quotas and the controller's IAM permissions.
#     IAMControlPlaneRolesReconciliationFailed:
#       meaning: The control plane's IAM role is absent or could not be created.
#       next: Create the role that spec.roleName names, or let the provider manage IAM roles.
#     IAMAuthenticatorConfigurationFailed:
#       meaning: The role mappings could not be written to the workload cluster.
#       next: Check that the controller can reach the EKS endpoint, and spec.iamAuthenticatorConfig.
#     EKSAddonsConfiguredFailed:
#       meaning: An EKS add-on could not be installed or updated.
#       next: Check that each version in spec.addons suits the Kubernetes version.
package clusterapi.eks_control_plane

import data.clusterapi.family
import data.clusterapi.styles
import data.clusterapi.verdict
import data.lib.events
import data.lib.finding
import data.lib.lifecycle

# The observed generation stays behind for as long as a reconcile fails, so failures come before it.
findings := {family.paused} if {
	family.paused
} else := lifecycle.settle({family.resuming}) if {
	family.resuming
} else := _failures if {
	_failures != set()
} else := {events.explain(lifecycle.deleting, ["FailedDelete*"])} if {
	lifecycle.deleting
} else := lifecycle.settle(_progress)

notes contains {"reason": c.code, "message": $"{c.type} ({c.severity}): {c.text}", "path": c.path} if {
	_ready
	some c in styles.positive(_conditions)
	c.status == "False"
	c.severity in {"Error", "Warning"}
}

polarity := verdict.polarity

_conditions := condition.all("status.conditions")

_ready if _conditions.Ready.status == "True"

_failures contains finding.headline(finding.at(finding.degraded("ControlPlaneFailed", field.text(path)), path)) if {
	path := "status.failureMessage"
	field.text(path) != ""
}

_failures contains f if {
	not _ready
	some f in verdict.severe(_conditions)
}

_progress contains finding.from("Healthy", _conditions.Ready) if _ready

_progress contains finding.cause(finding.from("Progressing", c)) if {
	some name, c in _conditions
	styles.activity(name)
	c.status == "True"
}

_progress contains finding.from("Progressing", _conditions.Ready) if not _ready

_progress contains finding.headline(_unmet(c)) if {
	not _ready
	some c in styles.positive(object.remove(_conditions, ["Ready"]))
	c.status != "True"
}

_progress contains finding.at(finding.progressing("ControlPlaneNotReady", message), "status.conditions") if {
	_conditions != {}
	not _conditions.Ready
	message := $"there is no Ready condition yet, and status.ready is {field.flag("status.ready")}"
}

# Ready stays True through an upgrade, and between its steps.
_progress contains finding.at(finding.progressing("UpgradePending", message), "status.version") if {
	running := field.text("status.version")
	wanted := field.text("spec.version")
	_minor(running) < _minor(wanted)
	message := $"EKS runs {running}, and the spec asks for {wanted}"
}

# Until the control plane is initialised, a network failure has severity Warning however often it recurs.
_unmet(c) := finding.stuck_after(finding.from("Progressing", c), "15m") if {
	verdict.unmet(c) == "Degraded"
} else := finding.from("Progressing", c)

_minor(version) := to_number(regex.find_all_string_submatch_n(`^v?1\.([1-9]\d{0,3})\b`, version, 1)[0][1])
