# METADATA
# description: Deletion, pausing, stale generations and the wait for a first status, which all kinds share.
package lib.lifecycle

import data.lib.owned

# Ranks what status says against the object's lifecycle. Deletion, then a pause, then a stale
# generation each hide every finding that is not live. No finding at all is the wait for a status.
settle(found) := settle_unversioned(found) if {
	not stale
} else := settle_unversioned({stale} | {f | some f in found; _outlasts_stale(f)})

# For controllers that do not keep status.observedGeneration current.
settle_unversioned(found) := {deleting} | _live(found) if {
	deleting
} else := paused | _live(found) if {
	paused := _having("Suspended", found)
	paused != set()
} else := found if {
	count(found) > 0
} else := {no_status}

# Like settle, but a deletion that outlasts the duration is stuck, and hides live findings too.
settle_bounded(found, duration) := {object.union(deleting, {"stuck_after": duration})} if {
	deleting
} else := settle(found)

# Failures come first, then deletion, then work under way, which explains both a pause and an Unknown condition.
settle_failures_first(found) := settle_after(
	[_having("Degraded", found), {deleting | deleting}, _having("Progressing", found) | {stale | stale}],
	found,
)

# The first of these sets of findings that is not empty decides alone. If all are empty, the rest is settled.
settle_after(sets, rest) := first if {
	first := [found | some found in sets; count(found) > 0][0]
} else := settle(rest)

deleting := {
	"status": "Progressing",
	"reason": "Deleting",
	"message": concat("", ["being deleted", _held_by]),
	"path": "metadata.deletionTimestamp",
	"since": field.text("metadata.deletionTimestamp"),
} if {
	field.text("metadata.deletionTimestamp") != ""
}

stale := stale_at("status.observedGeneration")

# The finding for an observed generation at this path that lags; undefined if it is current or absent.
stale_at(path) := behind(observed, path) if {
	observed := field.number(path, input.generation)
	observed < input.generation
}

behind(observed, path) := {
	"status": "Progressing",
	"reason": "StaleGeneration",
	"message": $"the controller has seen generation {observed}, and the spec is at {input.generation}",
	"path": path,
}

no_status := verdict if {
	verdict := owned.verdict
} else := {
	"status": "Progressing",
	"reason": "NoStatus",
	"message": "its controller has not reported on it yet",
	"since": field.text("metadata.creationTimestamp"),
}

_outlasts_stale(f) if f.live

_outlasts_stale(f) if f.status == "Suspended"

_having(status, found) := {f | some f in found; f.status == status}

_live(found) := {f | some f in found; f.live}

default _held_by := ""

_held_by := $", held by {concat(", ", finalizers)}" if {
	finalizers := [name | some name in field.list("metadata.finalizers"); is_string(name)]
	finalizers != []
}
