# METADATA
# description: The pause that all Confluent kinds share.
package confluent.common

import data.lib.finding

paused contains finding.at(finding.suspended("ReconcileBlocked", "reconciliation is blocked"), path) if {
	path := ["metadata", "annotations", "platform.confluent.io/block-reconcile"]
	field.text(path) == "true"
}
