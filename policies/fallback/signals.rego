# METADATA
# description: Gathers what the status says, and lets what it says of the whole outweigh what it says of a part.
package fallback.signals

import data.fallback.conditions
import data.fallback.counts
import data.fallback.entries
import data.fallback.parts
import data.fallback.peers
import data.fallback.roles
import data.fallback.states
import data.fallback.subject
import data.fallback.tone
import data.lib.finding

findings := _found if {
	_found != set()
} else := _from_message

own_conditions := entries.read(object.get(subject.status, "conditions", []), ["status", "conditions"])

# Something speaks for the object as a whole.
summarised if _stated != set()

summarised if _summaries != set()

_summaries contains c if {
	some c in own_conditions
	roles.summary(c)
}

_ready if {
	some c in _summaries
	c.sense == "success"
	c.status == "True"
}

_finished if {
	some f in _stated
	f.finished
}

_finished if {
	some c in own_conditions
	c.status == "True"
	roles.finishes(c)
	not _ready
}

_stated contains finding.headline(f) if {
	some path in (({["status", key] | some key in keys.state} | peers.printed_fields) | {["status"]})
	holder := _holder(array.slice(path, 0, count(path) - 1))
	key := path[count(path) - 1]
	not key in states.flag_keys
	f := states.word(holder, key, path)
}

_stated contains f if {
	some key in keys["ready flag"]
	f := states.flag(subject.status, key, ["status", key])
}

# The keys of the status, by what they hold.
keys := {role: {key | some key, same in by_key; same == role} | some role in by_key} if {
	by_key := {key: roles.field_of(key, input.kind) | some key, _ in subject.status}
}

_holder(path) := {"status": field.value(["status"])} if {
	path == []
	is_string(field.value(["status"]))
} else := field.value(path) if {
	path != []
}

_found contains _in_phase(f) if some f in conditions.judge(own_conditions)

_found contains f if some f in entries.garbled(subject.status.conditions, ["status", "conditions"])

_found contains _in_phase(f) if {
	some f in _stated
	not _doubtful(f)
}

_found contains f if {
	not _finished
	some f in counts.findings
}

_found contains f if {
	some key in keys.error
	f := states.error(subject.status[key], ["status", key])
}

_found contains finding.at(finding.progressing("InProgress", $"status.{key} is true"), ["status", key]) if {
	some key in keys.activity
	subject.status[key] == true
}

_found contains _in_phase(_as_part(f)) if {
	not _finished
	some f in parts.findings
	_counts_for_whole(f)
}

# These often outlast the trouble that they tell of, so they count only where nothing says that all is well.
_found contains f if {
	some key in keys["past error"]
	not _said_well
	f := states.error(subject.status[key], ["status", key])
}

_found contains f if {
	not summarised
	some key in (object.keys(subject.status) & states.flag_keys)
	f := states.flag(subject.status, key, ["status", key])
}

# Running is the goal of a service, but only a stage of something that runs to completion.
_found contains finding.at(finding.progressing("Running", "it has started and not yet finished"), "status") if {
	_running
	_runs_once
	not _ready
	not _finished
}

# What names no failure is only waiting while the phase says that work is under way.
_in_phase(f) := object.union(f, {"status": "Progressing"}) if {
	f.status in {"Degraded", "Unknown"}
	not f.live
	some stated in _stated
	tone.of(stated.reason) == "busy"
} else := f

_doubtful(f) if {
	f.guess
	_ready
}

_said_well if _ready

_said_well if {
	some f in _stated
	f.status == "Healthy"
}

_counts_for_whole(f) if {
	not summarised
	not tone.unused(f.reason)
}

_counts_for_whole(f) if f.status == "Degraded"

# A part may be pending for ever, but not in progress.
_counts_for_whole(f) if regex.match(`(?i)^(in.?progress|ongoing|progressing|updating|upgrading)$`, f.reason)

# One paused part must not hide what is wrong with another, nor one failed part end a wait.
_as_part(f) := finding.ranked(object.union(f, {"status": "Healthy"}), finding.faint(f).rank - 1) if {
	f.status == "Suspended"
} else := finding.vague(object.remove(f, ["terminal"]))

_running if {
	some f in _stated
	lower(f.reason) in {"active", "created", "running"}
}

_running if {
	some c in own_conditions
	c.words in {["created"], ["running"], ["scheduled"], ["started"]}
	c.status == "True"
}

_running if subject.number(subject.status.active) > 0

_runs_once if {
	object.keys(subject.status) & {"startTime", "startTimestamp", "startedAt", "succeeded", "timeStarted"} != set()
	counts.findings == set()
}

_runs_once if {
	some key in ["activeDeadlineSeconds", "backoffLimit", "completions", "ttlSecondsAfterFinished"]
	field.has(["spec", key])
}

_from_message contains finding.at(finding.degraded("Error", text), ["status", key]) if {
	some key in ["message", "reason"]
	text := subject.text(subject.status[key])
	tone.of(text) == "failed"
}
