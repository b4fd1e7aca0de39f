# METADATA
# title: Longhorn BackupTarget
# description: >-
#   The target must be available. Longhorn creates one with no URL, which only means that backups are not set up.
# related_resources:
#   - ref: https://github.com/longhorn/longhorn-manager/blob/master/k8s/pkg/apis/longhorn/v1beta2/backuptarget.go
# custom:
#   project: Longhorn
#   kinds:
#     longhorn.io: [BackupTarget]
package longhorn.backup_target

import data.lib.finding
import data.lib.lifecycle
import data.longhorn.api

findings := lifecycle.settle({finding.at(finding.healthy("Available", "it can be reached"), "status.available")}) if {
	field.flag("status.available")
} else := {finding.unchecked("NotConfigured", "spec.backupTargetURL is empty")} if {
	field.text("spec.backupTargetURL") == ""
} else := lifecycle.settle({finding.from("Degraded", c) |
	c := api.conditions_at(["status", "conditions"]).unavailable
	c.status == "True"
})
