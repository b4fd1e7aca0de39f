# METADATA
# title: Percona PostgreSQL major upgrade
# description: Succeeded decides. Until it is there, Progressing says what the upgrade waits for.
# related_resources:
#   - ref: https://github.com/percona/percona-postgresql-operator/blob/adafb34ff17cb2df8b491d725cccdd46c0607d44/internal/controller/pgupgrade/pgupgrade_controller.go
#   - ref: https://github.com/percona/percona-postgresql-operator/blob/adafb34ff17cb2df8b491d725cccdd46c0607d44/percona/controller/pgupgrade/controller.go
# custom:
#   project: Percona operators
#   kinds:
#     pgv2.percona.com: [PerconaPGUpgrade]
package percona.upgrade

import data.lib.standard

findings := standard.judge({"ready": ["Succeeded"], "terminal": ["PGUpgradeFailed"], "generation": false}) if {
	condition.get("Succeeded")
} else := standard.judge({
	"good": ["Progressing"],
	"busy": ["Progressing"],
	"waiting": ["*"],
	"failing": ["PGUpgradeInvalid*", "PGClusterNotFound"],
})
