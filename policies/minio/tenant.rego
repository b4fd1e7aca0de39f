# METADATA
# title: MinIO tenant
# description: >-
#   The state must be Initialized and the health not yellow or red. The state is free text, into which the operator
#   also writes errors, so those are told by their wording.
# related_resources:
#   - ref: https://github.com/minio/operator/blob/0ee2c254677e2173e630b07bf93b90517d8d09b9/pkg/controller/main-controller.go
#   - ref: https://github.com/minio/operator/blob/0ee2c254677e2173e630b07bf93b90517d8d09b9/pkg/apis/minio.min.io/v2/types.go
#   - ref: https://github.com/minio/operator/blob/0ee2c254677e2173e630b07bf93b90517d8d09b9/pkg/apis/minio.min.io/v2/helper.go
# custom:
#   project: MinIO operator
#   kinds:
#     minio.min.io: [Tenant]
#   no_health:
#     sts.min.io: [PolicyBinding]
#   reasons:
#     HealthRed:
#       meaning: The tenant is offline or has lost its write quorum.
#       next: Bring its pods and volumes back.
#     DrivesOffline:
#       meaning: The tenant serves, with less redundancy.
#       next: Find the pods or volumes that are down.
package minio.tenant

import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle({finding.at(_verdict, "status") | _state != ""})

_state := field.text("status.currentState")

_verdict := _health(field.text("status.healthStatus")) if {
	regex.match(`^Initialized$|already running the most recent version`, _state)
} else := finding.degraded("ReconcileFailed", _state) if {
	some words in _failures
	contains(lower(_state), words)
} else := finding.progressing("Provisioning", _state)

_failures := [
	"not controlled by",
	"already exists",
	"credential",
	"different versions",
	"not allowed",
	"can't",
	"cannot",
	"must",
	"please set",
	"invalid",
	"unable",
	"fail",
	"error",
]

_health(colour) := finding.healthy("Initialized", _state) if {
	not colour in {"yellow", "red"}
} else := finding.progressing("Starting", _described(colour)) if {
	snapshot.age(field.text("metadata.creationTimestamp")) < 600
} else := finding.down(finding.degraded("HealthRed", _described(colour))) if {
	colour == "red"
} else := finding.partial(finding.degraded("DrivesOffline", _described(colour))) if {
	field.number("status.drivesOffline", 0) > 0
} else := finding.partial(finding.progressing("Healing", _described(colour)))

_described(colour) := finding.first_text([field.text("status.healthMessage"), $"health is {colour}"])
