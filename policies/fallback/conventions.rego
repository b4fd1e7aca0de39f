# METADATA
# title: Common conventions
# description: >-
#   No policy claims this kind, so it is judged by what most operators write: conditions, phase and state words,
#   ready flags, replica counts, error fields and generations.
# related_resources:
#   - ref: https://github.com/kubernetes/apimachinery/blob/v0.34.3/pkg/apis/meta/v1/types.go
# custom:
#   project: Any other kind
#   kinds:
#     "*": ["*"]
#   reasons:
#     NoSignal:
#       meaning: No policy claims this kind, and nothing in the object is a known sign of health.
#       next: If the kind has health, name its condition or field in the config, or write a policy.
#     ScheduleMissed:
#       meaning: Its schedule has come round more than once since the last run that it records.
#       next: Check that its controller runs, and that no earlier run is stuck.
#     NoHealth:
#       meaning: The kind is configuration only. Its CRD has no status subresource, and no object of it has a status.
#       next: Nothing needs doing.
package fallback.conventions

import data.crossplane.composite
import data.fallback.absent
import data.fallback.peers
import data.fallback.signals
import data.fallback.subject
import data.fallback.tone
import data.lib.finding
import data.lib.lifecycle
import data.lib.owned
import data.lib.schedule

findings := composite.findings if {
	composite.recognised
} else := {object.remove(f, ["current", "finished", "guess"]) |
	some f in lifecycle.settle_unversioned(union({_paused, _found, _overdue}))
}

requires := absent.requirements(findings)

edges := composite.edges if composite.recognised

notes contains finding.note(c) if {
	some c in signals.own_conditions
	c.sense == "advice"
	c.status == "True"
}

_found := {_silence} if {
	not _has_status
} else := {_stale} | {f | some f in signals.findings; _outlasts_stale(f)} if {
	_stale
} else := signals.findings | _awaited if {
	signals.findings != set()
} else := {_silence}

# Kinds that run on a schedule copy these fields from CronJob.
_overdue contains finding.at(schedule.missed(written, zone, last), ["status", key]) if {
	written := subject.text(field.value("spec.schedule"))
	zone := subject.text_at(field.value("spec"), ["timeZone", "timezone"])
	some key in ["lastScheduleTime", "lastScheduledTime"]
	last := subject.text(subject.status[key])
}

_has_status if subject.status != {}

_has_status if is_string(field.value(["status"]))

_outlasts_stale(f) if f.status == "Suspended"

_outlasts_stale(f) if {
	f.current
	f.status == "Degraded"
}

# Some controllers declare the field and never set it, which leaves it at 0.
_stale := lifecycle.behind(observed, ["status", _generation_key]) if {
	observed := subject.number(subject.status[_generation_key])
	observed < input.generation
	input.generation > 0
	not _never_set(observed)
	not peers.lacks_subresource
}

_generation_key := "observedGeneration" if {
	subject.status.observedGeneration != null
} else := max(signals.keys.generation)

_never_set(0) if signals.findings != set()

# The early conditions are there, but not yet the one that sums them up.
_awaited contains finding.at(finding.progressing("ConditionAbsent", $"there is no {name} condition yet"), "status") if {
	not signals.summarised
	some name in (peers.printed_conditions | {"Ready" | peers.reports_ready; not subject.settled})
	not name in {c.type | some c in signals.own_conditions}
}

_silence := verdict if {
	verdict := owned.verdict
} else := object.union(lifecycle.no_status, {"message": "its controller has not reported its health yet"}) if {
	not _says_something
	_status_expected
} else := finding.unchecked("NoHealth", "its CRD has no status") if {
	peers.configuration_only
} else := finding.unchecked("NoSignal", "nothing in it is a known sign of health")

# A word or a condition that is not understood is no reason to wait.
_says_something if signals.own_conditions != set()

_says_something if subject.text_at(subject.status, ["phase", "state", "status", "health"]) != ""

_says_something if {
	some path in peers.printed_fields
	not field.value(path) in {"", 0}
	field.has(path)
}

# What is switched off may be passed over by a controller that reports on the rest.
_status_expected if {
	peers.reports_health
	not _switched_off
}

# Many kinds never get a status, so only an object that has just been deployed is waited for.
_status_expected if {
	subject.status == {}
	snapshot.manifest(input)
	peers.may_have_status
	snapshot.age(field.text("metadata.creationTimestamp")) < 900
	field.list("metadata.finalizers") == []
	snapshot.owned(input) == []
	snapshot.events(input) == []
}

# The controller has written the bare frame of a status, and has had no time to fill it.
_status_expected if {
	some key in ["conditions", "phase", "state"]
	subject.status[key] in {"", []}
	not subject.settled
}

_switched_off if field.value("spec.enabled") == false

_paused contains finding.at(finding.suspended("Paused", $"spec.{key} is set"), ["spec", key]) if {
	some key in ["paused", "pause", "suspend", "suspended", "hibernate", "hibernated", "stopped", "disabled"]
	subject.truth(field.value(["spec", key]))
}

_paused contains finding.at(finding.suspended("Paused", $"spec.{key} is {value}"), ["spec", key]) if {
	some key in ["desiredState", "managementState", "state"]
	value := field.value(["spec", key])
	tone.switched_off(subject.text(value))
}

_paused contains finding.at(finding.suspended("Paused", $"{key} is {value}"), ["metadata", "annotations", key]) if {
	some key, value in field.value("metadata.annotations")
	regex.match(_pause_annotations[lower(subject.text(value))], subject.text(key))
}

_pause_annotations := {"true": _pause_key, "on": _pause_key, "disabled": `/reconcil[a-zA-Z-]+$`}

_pause_key := `/(reconcil[a-z]+-)?(paused?|suspend(ed)?|hibernat(e|ion))(-reconcil[a-z]+)?$`
