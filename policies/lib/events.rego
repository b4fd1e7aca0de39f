# METADATA
# description: Finds the error in the object's Events, for controllers whose status only says that something failed.
package lib.events

import data.lib.conditions
import data.lib.finding

# The newest Warning that has one of the reasons and was last seen at or after the timestamp, which may be empty.
warning(reasons, since) := found[count(found) - 1] if {
	found := [event |
		some event in snapshot.events(input)
		event.type == "Warning"
		conditions.matches(event.reason, reasons)
		not _before(event.last, since)
	]
}

# The finding, with the text of the newest such Warning since the finding began.
explain(f, reasons) := finding.detail(f, event.message) if {
	event := warning(reasons, object.get(f, "since", ""))
	not contains(f.message, event.message)
} else := f

# The newest such Warning, if no Normal Event has followed it.
standing(reasons) := event if {
	event := warning(reasons, "")
	every later in snapshot.events(input) {
		not _clears(later, event)
	}
}

# A standing Warning whose text has come back for ten minutes, and still does. Most controllers wait at most 17 minutes
# between two tries.
persisting(reasons) := event if {
	event := standing(reasons)
	snapshot.age(event.last) <= 1200
	_repeats(event) >= 3
	some earlier in snapshot.events(input)
	earlier.message == event.message
	snapshot.time(event.last) - snapshot.time(earlier.first) >= 600
	not _interrupted(earlier)
}

# The failure in a persisting Warning, for a controller whose status looks busy, or good, while it tries again.
retried(reason, reasons) := finding.live(finding.degraded(reason, persisting(reasons).message))

_clears(later, event) if {
	later.type == "Normal"
	snapshot.time(later.last) > snapshot.time(event.last)
}

# Something has succeeded since that Warning first came, so it may be a passing fault that comes now and then.
_interrupted(event) if {
	some other_event in snapshot.events(input)
	other_event.type == "Normal"
	snapshot.time(other_event.last) > snapshot.time(event.first)
	snapshot.time(event.last) - snapshot.time(other_event.last) < 600
}

_repeats(event) := sum([max([same.count, 1]) | some same in snapshot.events(input); same.message == event.message])

# A controller may record the Event just before it writes the status, and both times are in whole seconds.
_before(last, since) if snapshot.time(last) < snapshot.time(since) - 1
