# METADATA
# description: A guest is paused by a person, but also by a failing disk and for the end of a migration.
package kubevirt.pauses

import data.lib.finding

found := finding.cause(finding.down(finding.when("Paused", "True", "Degraded"))) if {
	condition.get("Paused").reason == "PausedIOError"
} else := finding.when("Paused", "True", "Progressing") if {
	condition.get("Paused").reason == "PausedByMigrationMonitor"
} else := finding.when("Paused", "True", "Suspended")
