# METADATA
# description: Compares a count with the one that is wanted, in the words "2 of 3 pods ready".
package lib.counts

import data.lib.finding

# A tally. `what` ends the message, and `path` is where the count stands.
of(have, want, what, path) := {"have": have, "want": want, "text": $"{have} of {want} {what}", "path": path}

# The tally of the number at a path. Controllers leave out a count of 0.
at(path, want, what) := of(field.number(path, 0), want, what, path)

# Progressing while there are too few, and otherwise undefined.
short(reason, tally) := _found("Progressing", reason, tally) if tally.have < tally.want

# Healthy once there are enough, and otherwise undefined.
enough(reason, tally) := _found("Healthy", reason, tally) if tally.have >= tally.want

# Degraded and down while there are none of those wanted, and otherwise undefined.
none(reason, tally) := finding.down(_found("Degraded", reason, tally)) if {
	tally.have == 0
	tally.want > 0
}

judge(enough_reason, short_reason, tally) := f if {
	f := short(short_reason, tally)
} else := enough(enough_reason, tally)

_found(status, reason, tally) := {"status": status, "reason": reason, "message": tally.text, "path": tally.path}
