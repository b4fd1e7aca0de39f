# METADATA
# title: Config Connector resource
# description: >-
#   Ready must be True at the current generation. Creating, updating and waiting for a dependency that exists are
#   Progressing; every other reason is a failure. So is a failed state in Google Cloud, even beside Ready True.
# related_resources:
#   - ref: https://github.com/GoogleCloudPlatform/k8s-config-connector/blob/v1.155.1/pkg/k8s/constants.go
#   - ref: https://github.com/GoogleCloudPlatform/k8s-config-connector/blob/v1.155.1/pkg/k8s/errors.go
# custom:
#   project: Config Connector
#   kinds:
#     "*.cnrm.cloud.google.com": ["*"]
#   reasons:
#     UpdateFailed:
#       meaning: Google Cloud refused the create or update call. It is retried.
#       next: Read the message. Check that the API is enabled and the service account has the role.
#     DependencyNotFound:
#       meaning: A referenced object or Secret does not exist.
#       next: Create it, or correct the name and namespace in the reference.
#     Unmanaged:
#       meaning: No controller watches this namespace.
#       next: Create a ConfigConnectorContext in it.
#     ManagementConflict:
#       meaning: Another namespace or cluster holds the lease on this Google Cloud resource.
#       next: Remove the other object, or wait for its lease to end.
package configconnector.resource

import data.lib.cloud
import data.lib.edge
import data.lib.finding
import data.lib.lifecycle
import data.lib.standard

findings := standard.judge_with({"ready": ["Ready"], "waiting": _waiting}, _delete_failed | _in_the_cloud)

requires contains object.union(target, {"message": c.message, "path": c.path}) if {
	c := condition.get("Ready")
	c.reason == "DependencyNotFound"
	not lifecycle.stale
	not lifecycle.deleting
	some match in regex.find_all_string_submatch_n(`(\w+) ([^/\s]+)/(\S+) (?:is|was) not found`, c.message, 1)
	target := {"kind": match[1], "namespace": match[2], "name": match[3]}
}

# References in the spec seldom state a kind; the message does.
edges contains edge.blocks(target) if {
	message := condition.get("Ready").message
	some match in regex.find_all_string_submatch_n(`(?:reference|dependency) (\w+) ([^/\s]+)/(\S+) is not`, message, -1)
	target := snapshot.get({"kind": match[1], "namespace": match[2], "name": match[3]})
	endswith(target.group, ".cnrm.cloud.google.com")
}

_busy := ["Creating", "Updating", "Deleting", "Deleted", "DependencyNotReady"]

# Where the object is still absent, the failure comes from `requires`.
_waiting := array.concat(_busy, ["DependencyNotFound"]) if {
	requires != set()
} else := _busy

# Ready says that the last call succeeded, and not that the resource works.
_in_the_cloud contains f if {
	condition.is("Ready", "True")
	some path in ["status", "status.observedState"]
	some f in cloud.objections(path)
}

_delete_failed contains finding.live(finding.headline(finding.from("Degraded", c))) if {
	c := condition.get("Ready")
	c.reason == "DeleteFailed"
}
