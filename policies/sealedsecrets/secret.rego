# METADATA
# title: SealedSecret
# description: >-
#   Synced must be True for the current generation. Where the controller writes no status, its Events tell.
# related_resources:
#   - ref: https://github.com/bitnami-labs/sealed-secrets/blob/86671a8851be1e6c2dfef4e12e2d7c19ed24ac94/pkg/controller/controller.go
# custom:
#   project: Sealed Secrets
#   kinds:
#     bitnami.com: [SealedSecret]
package sealedsecrets.secret

import data.lib.events
import data.lib.finding
import data.lib.standard

findings := standard.judge_with({"ready": ["Synced"]}, _reported)

# Writing status can be switched off.
_reported contains finding.degraded(event.reason, event.message) if {
	not condition.get("Synced")
	event := events.standing(["ErrUnsealFailed", "ErrUpdateFailed"])
}
