# METADATA
# title: Longhorn BackupTarget
# description: >-
#   The target must be available. Longhorn creates one with no URL, which only means that backups are not set up.
# related_resources:
#   - ref: https://github.com/longhorn/longhorn-manager/blob/5ddaa369fa7e3b0da9ee9fd42dbec24e25f793f6/k8s/pkg/apis/longhorn/v1beta2/backuptarget.go
# custom:
#   project: Longhorn
#   kinds:
#     longhorn.io: [BackupTarget]
#   reasons:
#     IntervalMissed:
#       meaning: Longhorn no longer polls the target, so it is not known to be reachable.
#       next: Read the log of the longhorn-manager pod on the node in status.ownerID.
package longhorn.backup_target

import data.lib.finding
import data.lib.lifecycle
import data.lib.schedule
import data.longhorn.api

findings := lifecycle.settle({_available}) if {
	field.flag("status.available")
} else := {finding.unchecked("NotConfigured", "spec.backupTargetURL is empty")} if {
	field.text("spec.backupTargetURL") == ""
} else := lifecycle.settle({finding.from("Degraded", c) |
	c := api.conditions_at(["status", "conditions"]).unavailable
	c.status == "True"
})

_available := finding.at(schedule.lapsed(field.text("spec.pollInterval"), field.text(path)), path) if {
	path := "status.lastSyncedAt"
} else := finding.at(finding.healthy("Available", "it can be reached"), "status.available")
