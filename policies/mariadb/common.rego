# METADATA
# description: The link to the server that an object belongs to.
package mariadb.common

import data.lib.edge
import data.lib.finding

server_edges contains edge.blocks(_server)

# The operator's message names only the kind.
absent_server contains object.union(_server, {"path": "spec.mariaDbRef"}) if {
	not field.has("metadata.deletionTimestamp")
	some name in ["Ready", "Complete"]
	condition.get(name).message == $"{_server.kind} not found"
}

_server := {"group": input.group, "kind": kind, "name": name, "namespace": namespace} if {
	name := field.text("spec.mariaDbRef.name")
	name != ""
	kind := finding.first_text([field.text("spec.mariaDbRef.kind"), "MariaDB"])
	namespace := finding.first_text([field.text("spec.mariaDbRef.namespace"), input.namespace])
}
