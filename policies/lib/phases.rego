# METADATA
# description: Turns a phase or state word into a finding.
package lib.phases

import data.lib.conditions
import data.lib.conventions
import data.lib.finding
import data.lib.lifecycle

# Words match in any letter case. One that the policy does not list is Unknown, never Healthy.
judge(phase) := _judge(conventions.normal_phase(phase))

_judge(phase) := finding.vague(lifecycle.no_status) if {
	field.text(phase.field) == ""
} else := object.union(_meaning(word, phase), {
	"reason": word,
	"message": finding.first_text([_explanation(phase), $"{phase.field} is {word}"]),
	"path": phase.field,
}) if {
	word := field.text(phase.field)
}

_meaning(word, phase) := {"status": "Degraded", "terminal": true} if {
	_listed(word, phase.terminal)
} else := {"status": "Degraded"} if {
	_listed(word, phase.degraded)
} else := {"status": "Suspended"} if {
	_listed(word, phase.suspended)
} else := {"status": "Healthy"} if {
	_listed(word, phase.healthy)
} else := {"status": "Progressing"} if {
	_listed(word, phase.progressing)
} else := {"status": "Unknown"}

_listed(word, patterns) if conditions.matches(lower(word), [lower(pattern) | some pattern in patterns])

_explanation(phase) := field.text(phase.message) if {
	phase.message
} else := ""
