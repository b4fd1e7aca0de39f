# METADATA
# description: Judges one list of conditions, of the object or of one of its parts.
package fallback.conditions

import data.fallback.roles
import data.fallback.subject
import data.fallback.tone
import data.lib.finding
import data.lib.lifecycle
import data.lib.polarity

judge(listed) := {_behind(c) | some c in (listed - current); _must_be_current(c, current)} | found if {
	current := {c | some c in listed; not stale(c)}
	standing := {c | some c in current; not _overtaken(c, current)}
	scene := {
		"ready": {c.since | some c in standing; c.status == "True"; c.sense == "success"; roles.summary(c)} != set(),
		"only_available": {c.words[count(c.words) - 1] | some c in standing; roles.summary(c)} == {"available"},
		"finished": {c.since | some c in standing; c.status == "True"; roles.finishes(c)} != set(),
		"affirmed": {c.since | some c in standing; c.status == "True"; c.sense == "success"} != set(),
		"alone": count(standing) == 1,
		"idle": {c.status | some c in standing; c.words == ["progressing"]} == {"False"},
		"busy": {c.type | some c in standing; _under_way(c)} != set(),
	}
	found := {_weighed(f, c) | some c in standing; f := _judge(c, scene)}
}

stale(c) if {
	c.observed > 0
	c.observed < input.generation
}

_behind(c) := lifecycle.behind(c.observed, c.path)

# Many controllers restamp a lesser condition only when they touch it.
_must_be_current(c, _) if roles.summary(c)

_must_be_current(_, current) if current == set()

# Some controllers only ever append, so that Creating stays True beside a later Ready.
_overtaken(c, listed) if {
	count(c.words) == 1
	_passing_stage(c)
	c.since != ""
	every entry in listed {
		entry.status == "True"
	}
	some later in listed
	later.since > c.since
	_arrival(later)
}

_passing_stage(c) if c.words[0] in {"error", "failed", "unready"}

_passing_stage(c) if {
	c.sense == "activity"
	not c.words[0] in {"deleting", "progressing", "reconciling", "terminating"}
}

_arrival(c) if c.words in {["ready"], ["running"], ["succeeded"], ["complete"], ["completed"]}

# Progressing also stays True after a rollout, with a reason that says so.
_under_way(c) if {
	c.sense == "activity"
	c.status == "True"
	not _rollout_over(c.reason)
}

_under_way(c) if _controller_running(c)

_rollout_over(reason) if tone.of(reason) == "finished"

_rollout_over("AsExpected")

_rollout_over(reason) if {
	tone.of(reason) == "good"
	tone.mentions(reason, {"available", "healthy", "ready", "reconciled", "running", "stable", "uptodate"})
}

_judge(c, scene) := _worded(c) if {
	not c.status in {"True", "False", "Unknown"}
} else := finding.from("Suspended", c) if {
	c.words == ["progressing"]
	tone.of(c.reason) == "paused"
} else := _stated(c, scene) if {
	c.status == "True"
} else := _not_true(c, scene) if {
	c.status in {"False", "Unknown"}
}

_not_true(c, scene) := _unmet(c, scene) if {
	c.sense in {"success", "other"}
} else := _failure(c) if {
	c.words == ["progressing"]
	tone.of(c.reason) in {"failed", "missing"}
} else := _failure(c) if {
	c.sense == "activity"
	not scene.ready
	tone.of(c.reason) == "failed"
} else := finding.from("Progressing", c) if {
	[c.words, c.status, tone.of(c.message)] == [["progressing"], "Unknown", "busy"]
} else := finding.faint(finding.from("Healthy", c)) if {
	c.sense in {"failure", "lack"}
	c.status == "False"
}

# The status is a word, such as Healthy or Error.
_worded(c) := _failure(c) if {
	tone.of(c.status) == "failed"
} else := finding.from("Progressing", c) if {
	tone.of(c.status) in {"busy", "lacking", "missing", "moving"}
} else := finding.from("Healthy", c) if {
	tone.of(c.status) in {"good", "finished"}
} else := finding.from("Unknown", c) if {
	roles.summary(c)
}

_stated(c, scene) := finding.from("Progressing", c) if {
	not scene.ready
	_controller_running(c)
} else := _failure(c) if {
	roles.finishes(c)
	tone.of(c.reason) == "failed"
} else := finding.from("Healthy", c) if {
	c.sense == "success"
} else := finding.from("Suspended", c) if {
	roles.pauses(c)
} else := finding.from("Progressing", c) if {
	_under_way(c)
} else := _unmet(c, scene) if {
	c.sense == "lack"
} else := _alarm(c) if {
	c.sense == "failure"
	c.severity != "info"
} else := finding.from("Healthy", c) if {
	roles.summary(c)
} else := finding.vague(finding.from("Healthy", c)) if {
	c.sense == "other"
	{tone.of(c.reason), tone.of(c.type)} & {"finished", "good"} != set()
}

# Running may be said of the reconcile, and not of the thing itself.
_controller_running(c) if {
	[c.type, c.status, c.reason] == ["Running", "True", "Running"]
	tone.mentions(c.message, polarity.activities | {"reconciliation"})
}

_alarm(c) := finding.from("Progressing", c) if {
	tone.of(c.reason) == "busy"
	c.words in {["degraded"], ["unhealthy"]}
} else := _failure(c)

# Something that should hold does not.
_unmet(c, scene) := _failure(c) if {
	c.severity in {"error", "critical", "fatal"}
} else := _shortfall(c, scene) if {
	not _excused(c, scene)
}

_excused(c, _) if {
	roles.capability(c)
	not _decisive(c)
}

_excused(c, _) if {
	tone.unused(c.reason)
	not _decisive(c)
}

_excused(c, scene) if {
	not _failing(c)
	_expected(c, scene)
}

_excused(c, scene) if {
	scene.ready
	not _decisive(c)
	_minor(c)
	not _short_of_ready(c, scene)
}

# Available says only that some of it serves.
_short_of_ready(c, scene) if {
	scene.only_available
	"ready" in c.words
	not roles.optional(c)
}

_expected(_, scene) if scene.finished

_expected(c, _) if {
	tone.of(c.reason) == "finished"
	c.words in {["ready"], ["running"], ["containers", "ready"]}
}

_expected(_, _) if subject.scaled_to_zero

_expected(c, scene) if {
	roles.optional(c)
	not _decisive(c)
	not _only_news(c, scene)
}

# Where nothing sums the object up, a condition that gives a cause for not holding is all there is to go by.
_only_news(c, scene) if {
	not scene.affirmed
	polarity.of(c.type) == "positive"
	tone.of(c.reason) in {"busy", "missing", "paused"}
}

_minor(c) if not _failing(c)

_minor(c) if roles.optional(c)

_minor(c) if c.severity in {"info", "warning"}

_decisive(c) if roles.summary(c)

_decisive(c) if roles.essential(c)

_shortfall(c, scene) := finding.from("Progressing", c) if {
	c.severity == "info"
} else := _failure(c) if {
	_failing(c)
} else := finding.from("Suspended", c) if {
	tone.switched_off(c.reason)
	_speaks_for_all(c, scene)
} else := finding.from("Unknown", c) if {
	c.status == "Unknown"
	tone.of(c.reason) == "unknown"
} else := finding.from("Degraded", c) if {
	c.status != "Unknown"
	_stuck(c, scene)
} else := finding.from("Progressing", c)

_speaks_for_all(c, _) if _decisive(c)

_speaks_for_all(_, scene) if scene.alone

_failing(c) if tone.of(c.reason) == "failed"

_failing(c) if {
	not tone.of(c.reason) in {"busy", "paused", "unneeded", "finished"}
	c.status != "Unknown"
	tone.of(c.message) == "failed"
}

# Nothing names a failure, but nothing says that work is under way either.
_stuck(c, scene) if {
	not scene.busy
	not tone.of(c.reason) in {"busy", "moving", "paused"}
	not tone.of(c.message) in {"busy", "paused"}
	_refused(c, scene)
}

_refused(c, _) if roles.verdict(c)

# A wait is told in a few common words, and an error in any.
_refused(c, _) if {
	cause := finding.first_text([c.reason, c.message])
	cause != ""
	tone.of(cause) in {"missing", "none"}
}

_refused(c, _) if {
	some word in c.words
	word in {"missing", "partially"}
}

_refused(c, scene) if {
	scene.idle
	roles.summary(c)
}

_failure(c) := finding.terminal(finding.live(finding.from("Degraded", c))) if {
	tone.final($"{c.type} {c.reason}")
	not tone.external($"{c.reason} {c.message}")
} else := finding.live(finding.from("Degraded", c))

# A finding that names its generation is known to be about the present spec.
_weighed(f, c) := object.union(_summary_first(f, c), {"current": c.observed > 0})

_summary_first(f, c) := finding.cause(f) if {
	roles.summary(c)
} else := f
