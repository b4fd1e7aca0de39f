# METADATA
# title: MariaDB servers, proxies and SQL objects
# description: >-
#   Ready must be True. False is a wait unless its reason names an error. An update that is left to a person does not
#   fail the run.
# related_resources:
#   - ref: https://github.com/mariadb-operator/mariadb-operator/blob/8970edf8368c74178e521f3dc2e9df4131888c77/pkg/condition/ready.go
#   - ref: https://github.com/mariadb-operator/mariadb-operator/blob/8970edf8368c74178e521f3dc2e9df4131888c77/api/v1alpha1/condition_types.go
#   - ref: https://github.com/mariadb-operator/mariadb-operator/blob/8970edf8368c74178e521f3dc2e9df4131888c77/pkg/controller/sql/controller.go
#   - ref: https://github.com/mariadb-operator/mariadb-operator/blob/8970edf8368c74178e521f3dc2e9df4131888c77/pkg/condition/condition.go
# custom:
#   project: MariaDB operator
#   kinds:
#     k8s.mariadb.com: [Connection, Database, ExternalMariaDB, Grant, MariaDB, MaxScale, User]
#     mariadb.mmontes.io: [Connection, Database, Grant, MariaDB, User]
#   no_health:
#     k8s.mariadb.com: [PointInTimeRecovery]
package mariadb.ready

import data.lib.finding
import data.lib.standard
import data.mariadb.common

findings := standard.judge_with(_convention, _own)

requires := common.absent_server

edges := common.server_edges

_convention := {"ready": ["Ready"], "waiting": ["*"], "failing": _failing, "paused": "spec.suspend"}

_ready := condition.get("Ready")

default _failing := ["*Failed", "*Error", "Healthy"]

# A failed connection check keeps the reason Healthy, and a wait for the server has the reason Failed.
_failing := [] if {
	regex.match(`(MariaDB|MaxScale) (not ready|not healthy|has pending binlog replay)`, _ready.message)
}

_own contains finding.from("Suspended", _ready) if _ready.reason in {"Suspended", "Cordoned"}

_own contains finding.from("Progressing", _ready) if {
	_ready.reason == "PendingUpdate"
	not field.text("spec.updateStrategy.type") in {"OnDelete", "Never"}
}
