# METADATA
# description: The link from a backup, pooler or database to its cluster.
package cloudnativepg.common

import data.lib.edge
import data.lib.finding

cluster := {"group": "postgresql.cnpg.io", "kind": "Cluster", "name": name} if {
	name := field.text("spec.cluster.name")
	name != ""
}

cluster_edges contains edge.blocks(cluster)

# The operator validates an object itself where no webhook did.
invalid contains finding.terminal(finding.at(finding.degraded("InvalidDefinition", message), "status.error")) if {
	message := field.text("status.error")
	message != ""
}
