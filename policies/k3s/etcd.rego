# METADATA
# title: k3s ETCDSnapshotFile
# description: >-
#   The snapshot must be ready to use. A failed one does not fail the run once the same node has saved a later one.
# related_resources:
#   - ref: https://github.com/k3s-io/api/blob/v0.2.1/k3s.cattle.io/v1/types.go
# custom:
#   project: k3s
#   kinds:
#     k3s.cattle.io: [ETCDSnapshotFile]
#   no_health:
#     k3s.cattle.io: [Addon]
package k3s.etcd

import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle({_saved})

superseded := {"label": "past etcd snapshot"} if {
	field.has("status.error")
	some later in snapshot.list({
		"group": input.group,
		"kind": input.kind,
		"namespace": "*",
		"where": {"spec.nodeName": field.text("spec.nodeName"), "status.readyToUse": "true"},
		"newest": true,
		"limit": 20,
	})
	snapshot.time(other.text(later, "status.creationTime")) > snapshot.time(field.text("status.creationTime"))
}

_saved := finding.terminal(finding.at(finding.degraded("SnapshotFailed", message), "status.error")) if {
	field.has("status.error")
	message := finding.first_text([field.text("status.error.message"), "the snapshot could not be saved"])
} else := finding.at(finding.healthy("ReadyToUse", "the snapshot can be restored"), "status.readyToUse") if {
	field.flag("status.readyToUse")
} else := lifecycle.no_status
