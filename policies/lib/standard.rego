# METADATA
# description: Judges a conventional kind from a short description of its conditions and phases.
package lib.standard

import data.lib.conditions
import data.lib.conventions
import data.lib.finding
import data.lib.lifecycle
import data.lib.phases

judge(convention) := judge_with(convention, set())

# Like judge, with the policy's own findings beside those that the convention gives.
judge_with(convention, own) := lifecycle.settle_unversioned(observe(convention) | own) if {
	convention.generation == false
} else := lifecycle.settle(observe(convention) | own)

# What the status says, before deletion, pausing and the generation are weighed.
observe(given) := {_marked(f, convention) | some f in found} if {
	convention := conventions.normal(given)
	found := union({
		_from_conditions(convention),
		{f | f := phases.judge(convention.phase)},
		_paused(convention),
	})
}

# A kind that is judged by its phase alone may keep something else under status.conditions.
_from_conditions(convention) := set() if {
	object.keys(convention) & {"ready", "good", "bad", "busy"} == set()
} else := conditions.judge(condition.all(object.get(convention, "conditions", "status.conditions")), convention)

_paused(convention) := {finding.at(finding.suspended("Paused", $"{path} is set"), path) |
	path := convention.paused
	field.flag(path)
}

_marked(f, convention) := finding.live(f) if {
	convention.live
	f.status == "Degraded"
} else := f
