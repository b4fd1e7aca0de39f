# METADATA
# title: Kyverno UpdateRequest and GlobalContextEntry
# description: >-
#   An UpdateRequest is judged by its state, and does not fail the run while it is queued. A GlobalContextEntry is
#   judged by Ready, in the releases that write it.
# related_resources:
#   - ref: https://github.com/kyverno/kyverno/blob/111e07bbecc66abfde36ab99969af22d7a961003/api/kyverno/v2/updaterequest_types.go
#   - ref: https://github.com/kyverno/kyverno/blob/111e07bbecc66abfde36ab99969af22d7a961003/api/kyverno/v2alpha1/global_context_entry_status.go
# custom:
#   project: Kyverno
#   kinds:
#     kyverno.io: [GlobalContextEntry, UpdateRequest]
package kyverno.background

import data.lib.finding
import data.lib.lifecycle
import data.lib.standard

findings := standard.judge({"phase": {
	"field": "status.state",
	"message": "status.message",
	"healthy": ["Completed", "Skip"],
	"progressing": ["Pending"],
	"degraded": ["Failed"],
}}) if {
	input.kind == "UpdateRequest"
} else := standard.judge({"ready": ["Ready"]}) if {
	condition.get("Ready")
} else := lifecycle.settle({finding.unchecked("NoSignal", "newer releases of Kyverno write no Ready condition")})

superseded := {"label": "queued policy update", "unless_failed": true} if input.kind == "UpdateRequest"
