# METADATA
# title: ClusterServiceVersion
# description: The phase must be Succeeded. The copies that OLM puts in other namespaces are not judged again.
# related_resources:
#   - ref: https://github.com/operator-framework/api/blob/master/pkg/operators/v1alpha1/clusterserviceversion_types.go
# custom:
#   project: Operator Lifecycle Manager
#   kinds:
#     operators.coreos.com: [ClusterServiceVersion]
package olm.service_version

import data.lib.finding
import data.lib.standard

findings := {finding.unchecked("Copied", "a copy; the original is judged in its own namespace")} if {
	_copied
} else := standard.judge({"phase": {
	"field": "status.phase",
	"message": "status.message",
	"healthy": ["Succeeded"],
	"progressing": ["Pending", "InstallReady", "Installing", "Replacing", "Deleting"],
	"degraded": ["Failed"],
}})

_copied if field.has(["metadata", "labels", "olm.copiedFrom"])

_copied if field.text("status.reason") == "Copied"
