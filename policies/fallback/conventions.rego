# METADATA
# title: Common conventions
# description: Judges a kind that has no policy by the conventions that most operators follow.
# custom:
#   project: Any other kind
#   kinds:
#     "*": ["*"]
package fallback.conventions

import data.lib.finding
import data.lib.standard

findings := standard.judge({"ready": ["Ready"], "bad": ["Degraded", "Failed", "Stalled"]}) if {
	is_array(field.value("status.conditions"))
	condition.get("Ready")
} else := {finding.unchecked("NoSignal", "no known sign of health")}
