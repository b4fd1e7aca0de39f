# METADATA
# title: Config Connector resource
# description: >-
#   Ready must be True at the current generation. Creating, updating and waiting for a dependency that exists are
#   Progressing; every other reason is a failure.
# related_resources:
#   - ref: https://github.com/GoogleCloudPlatform/k8s-config-connector/blob/master/pkg/k8s/constants.go
#   - ref: https://github.com/GoogleCloudPlatform/k8s-config-connector/blob/master/pkg/k8s/errors.go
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

import data.lib.edge
import data.lib.finding
import data.lib.standard

findings := standard.judge_with(
	{"ready": ["Ready"], "waiting": ["Creating", "Updating", "Deleting", "Deleted", "DependencyNotReady"]},
	_delete_failed,
)

# References in the spec seldom state a kind; the message does.
edges contains edge.blocks(target) if {
	message := condition.get("Ready").message
	some match in regex.find_all_string_submatch_n(`(?:reference|dependency) (\w+) ([^/\s]+)/(\S+) is not`, message, -1)
	target := snapshot.get({"kind": match[1], "namespace": match[2], "name": match[3]})
	endswith(target.group, ".cnrm.cloud.google.com")
}

_delete_failed contains finding.live(finding.headline(finding.from("Degraded", c))) if {
	c := condition.get("Ready")
	c.reason == "DeleteFailed"
}
