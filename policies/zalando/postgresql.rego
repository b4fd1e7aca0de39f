# METADATA
# title: PostgreSQL cluster
# description: >-
#   The one status word decides. The operator retries every failure at its next sync, except an invalid manifest.
# related_resources:
#   - ref: https://github.com/zalando/postgres-operator/blob/a7aaad0a0b9517bb46077f2925eb80ae8ebe1a0c/pkg/apis/acid.zalan.do/v1/const.go
#   - ref: https://github.com/zalando/postgres-operator/blob/a7aaad0a0b9517bb46077f2925eb80ae8ebe1a0c/pkg/cluster/majorversionupgrade.go
#   - ref: https://github.com/zalando/postgres-operator/blob/a7aaad0a0b9517bb46077f2925eb80ae8ebe1a0c/pkg/controller/postgresql.go
# custom:
#   project: Zalando Postgres operator
#   kinds:
#     acid.zalan.do: [postgresql]
#   no_health:
#     acid.zalan.do: [OperatorConfiguration, PostgresTeam]
#   reasons:
#     MajorUpgradeFailed:
#       meaning: The database runs, but still in its old major version, and the operator does not try again.
#       next: Read the operator's log and fix the cause. Then remove the annotation last-major-upgrade-failure.
package zalando.postgresql

import data.lib.edge
import data.lib.events
import data.lib.finding
import data.lib.standard

findings contains _explained(f) if some f in standard.judge_with({"phase": _phase}, _not_upgraded)

# Owner references are off by default, so the StatefulSet is found by its name.
edges contains edge.blocks({"group": "apps", "kind": "StatefulSet", "name": input.name})

_phase := {
	"field": "status.PostgresClusterStatus",
	"healthy": ["Running"],
	"progressing": ["Creating", "Updating"],
	"degraded": ["CreateFailed", "UpdateFailed", "SyncFailed"],
	"terminal": ["Invalid"],
}

# The status has no message.
_explained(f) := events.explain(f, ["Major Version Upgrade"]) if {
	f.reason == "MajorUpgradeFailed"
} else := events.explain(f, ["Create", "Update", "Sync"]) if {
	f.reason in {"CreateFailed", "SyncFailed", "Invalid"}
} else := f

# The status stays Running. The operator removes the annotation once the version is the wanted one.
_not_upgraded contains finding.since(finding.at(failure, path), field.text(path)) if {
	path := ["metadata", "annotations", "last-major-upgrade-failure"]
	field.has(path)
	failure := finding.degraded("MajorUpgradeFailed", "the upgrade of its major version has failed")
}
