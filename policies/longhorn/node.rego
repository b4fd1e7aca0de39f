# METADATA
# title: Longhorn Node
# description: >-
#   The node and each of its disks must be Ready. Being unschedulable, and the checks of the host for optional
#   features, are only notes.
# related_resources:
#   - ref: https://github.com/longhorn/longhorn-manager/blob/5ddaa369fa7e3b0da9ee9fd42dbec24e25f793f6/k8s/pkg/apis/longhorn/v1beta2/node.go
# custom:
#   project: Longhorn
#   kinds:
#     longhorn.io: [Node]
package longhorn.node

import data.lib.edge
import data.lib.finding
import data.lib.lifecycle
import data.longhorn.api

findings := lifecycle.settle(_found | _awaited)

notes contains finding.note(c) if {
	some name, c in _conditions
	not name in {"ready", "mountpropagation"}
	c.status == "False"
}

edges := [edge.explains({"group": "", "kind": "Node", "name": input.name})]

_found contains finding.from(object.get({"True": "Healthy", "False": "Degraded"}, c.status, "Unknown"), c) if {
	c := _conditions.ready
}

_found contains finding.from("Degraded", c) if {
	c := _conditions.mountpropagation
	c.status == "False"
}

_found contains finding.partial(finding.from("Degraded", c)) if {
	some disk, _ in field.map("status.diskStatus")
	c := api.conditions_at(["status", "diskStatus", disk, "conditions"]).ready
	c.status == "False"
}

_awaited contains lifecycle.no_status if not _conditions.ready

_conditions := api.conditions_at(["status", "conditions"])
