# METADATA
# description: Finds the error in the object's Events, for controllers whose status only says that something failed.
package lib.events

import data.lib.conditions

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
explain(f, reasons) := object.union(f, {"message": $"{f.message}: {event.message}"}) if {
	event := warning(reasons, object.get(f, "since", ""))
	not contains(f.message, event.message)
} else := f

# A controller may record the Event just before it writes the status, and both times are in whole seconds.
_before(last, since) if snapshot.time(last) < snapshot.time(since) - 1
