# METADATA
# title: PostgreSQL cluster
# description: >-
#   The one status word decides. The operator retries every failure at its next sync, except an invalid manifest.
# related_resources:
#   - ref: https://github.com/zalando/postgres-operator/blob/a7aaad0a0b9517bb46077f2925eb80ae8ebe1a0c/pkg/apis/acid.zalan.do/v1/const.go
# custom:
#   project: Zalando Postgres operator
#   kinds:
#     acid.zalan.do: [postgresql]
#   no_health:
#     acid.zalan.do: [OperatorConfiguration, PostgresTeam]
package zalando.postgresql

import data.lib.edge
import data.lib.standard

findings := standard.judge({"phase": {
	"field": "status.PostgresClusterStatus",
	"healthy": ["Running"],
	"progressing": ["Creating", "Updating"],
	"degraded": ["CreateFailed", "UpdateFailed", "SyncFailed"],
	"terminal": ["Invalid"],
}})

# Owner references are off by default, so the StatefulSet is found by its name.
edges contains edge.blocks({"group": "apps", "kind": "StatefulSet", "name": input.name})
