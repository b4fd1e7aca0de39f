# METADATA
# description: Turns conditions, by type as condition.all gives them, into findings.
package lib.conditions

import data.lib.conventions
import data.lib.finding
import data.lib.lifecycle

judge(by_type, convention) := _judge(by_type, conventions.normal(convention))

_judge(by_type, convention) := union({
	{finding.headline(_summary(by_type[name], convention)) | some name in convention.ready},
	{_awaited(name, by_type) | some name in convention.ready; not by_type[name]},
	{f | some name in convention.good; f := _positive(_current(by_type[name], convention), convention)},
	{_negative(c, convention) | some name in convention.bad; c := _current(by_type[name], convention); c.status == "True"},
	{finding.from("Progressing", c) | some name in convention.busy; c := by_type[name]; c.status == "True"},
})

# True if the text matches one of the patterns, in which * stands for anything.
matches(text, patterns) if {
	some pattern in patterns
	glob.match(pattern, null, text)
}

matches(text, patterns) if {
	is_string(patterns)
	glob.match(patterns, null, text)
}

_summary(c, convention) := lifecycle.behind(c.observedGeneration, c.path) if {
	not _current(c, convention)
} else := finding.from("Healthy", c) if {
	c.status == "True"
} else := _positive(c, convention)

# Many controllers restamp a lesser condition only when they touch it, so a stale one is passed over.
_current(c, convention) := c if {
	not c.stale
} else := c if {
	convention.generation == false
} else := c if {
	convention.live
	c.status == "False"
}

_positive(c, convention) := _failure(c, convention) if {
	c.status != "True"
	_fails(c, convention)
} else := finding.from("Progressing", c) if {
	c.status == "False"
} else := finding.from(object.get(convention, "unknown", "Progressing"), c) if {
	c.status != "True"
}

_negative(c, convention) := finding.from("Progressing", c) if {
	some pattern in convention.waiting
	pattern != "*"
	matches(c.reason, [pattern])
} else := _failure(c, convention)

_fails(c, convention) if matches(c.reason, convention.failing)

_fails(c, convention) if matches(c.reason, convention.terminal)

_fails(c, convention) if {
	c.status == "False"
	not matches(c.reason, object.get(convention, "waiting", []))
}

_failure(c, convention) := finding.terminal(finding.from("Degraded", c)) if {
	some text in [c.type, c.reason]
	matches(text, convention.terminal)
} else := finding.from("Degraded", c)

_awaited(_, by_type) := lifecycle.no_status if by_type == {}

_awaited(name, by_type) := finding.vague(object.union(lifecycle.no_status, {
	"reason": "ConditionAbsent",
	"message": $"there is no {name} condition yet",
	"path": "status.conditions",
})) if {
	by_type != {}
}
