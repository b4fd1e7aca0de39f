# METADATA
# title: Rule from the configuration
# description: >-
#   Judges a kind by its entry under `rules` in the config. Any degraded, suspended or progressing signal decides;
#   otherwise all the healthy ones must hold.
package config.rule

import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle(_observed)

_rule := input.params.rules[[i |
	some i, rule in input.params.rules
	glob.match(rule.group, null, input.group)
	glob.match(rule.kind, null, input.kind)
][0]]

_failures contains _marked(_seen("Degraded", signal), signal) if {
	some signal in _rule.degraded
	_holds(signal)
	not _stale(signal)
}

_observed contains f if some f in _failures

_observed contains _seen("Progressing", signal) if {
	some signal in _rule.progressing
	_holds(signal)
}

# A rule cannot say which failures a pause explains, so it hides none.
_observed contains _seen("Suspended", signal) if {
	_failures == set()
	some signal in _rule.suspended
	_holds(signal)
}

_observed contains _seen("Healthy", signal) if {
	some signal in _rule.healthy
	_holds(signal)
}

_observed contains finding.vague(_seen("Progressing", signal)) if {
	some signal in _rule.healthy
	not _holds(signal)
}

_observed contains lifecycle.behind(c.observedGeneration, c.path) if {
	some signal in _rule.healthy
	c := condition.get(signal.condition)
	c.stale
}

_observed contains lifecycle.behind(c.observedGeneration, c.path) if {
	some signal in _rule.degraded
	_holds(signal)
	c := condition.get(signal.condition)
	c.stale
}

_stale(signal) if condition.get(signal.condition).stale

_holds(signal) if {
	c := condition.get(signal.condition)
	lower(c.status) == lower(signal.status)
	_one_of(c.reason, signal.values)
}

_holds(signal) if {
	signal.values != []
	field.text(signal.field) != ""
	_one_of(field.text(signal.field), signal.values)
}

_holds(signal) if {
	signal.values == []
	value := field.value(signal.field)
	not value in {"", false, "false", "False", 0, "0", [], {}}
}

_shown(path) := field.text(path) if {
	not type_name(field.value(path)) in {"array", "object"}
} else := "set" if {
	count(field.value(path)) > 0
}

_one_of(_, patterns) if patterns == []

_one_of(text, patterns) if {
	some pattern in patterns
	glob.match(lower(pattern), null, lower(text))
}

_seen(status, signal) := finding.from(status, c) if {
	c := condition.get(signal.condition)
} else := {"status": status, "reason": _reason(signal, value), "message": message, "path": signal.field} if {
	value := _shown(signal.field)
	value != ""
	message := _message(signal, value)
} else := lifecycle.no_status

_reason(signal, value) := value if {
	signal.values != []
	not lower(value) in {"true", "false"}
} else := regex.replace(signal.field, `^.*\.`, "")

_message(signal, value) := finding.first_text([_explanation, $"{signal.field} is {value}"])

default _explanation := ""

_explanation := field.text(_rule.message)

_marked(f, signal) := finding.terminal(f) if {
	signal.terminal
} else := f
