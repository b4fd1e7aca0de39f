# METADATA
# description: Builds findings. The modifiers take a finding and return it with one more field.
package lib.finding

healthy(reason, message) := {"status": "Healthy", "reason": reason, "message": message}

suspended(reason, message) := {"status": "Suspended", "reason": reason, "message": message}

unchecked(reason, message) := {"status": "Unchecked", "reason": reason, "message": message}

progressing(reason, message) := {"status": "Progressing", "reason": reason, "message": message}

unknown(reason, message) := {"status": "Unknown", "reason": reason, "message": message}

degraded(reason, message) := {"status": "Degraded", "reason": reason, "message": message}

# A finding in the condition's own words, pointing at its line.
from(status, c) := {"status": status, "reason": c.code, "message": c.text, "path": c.path, "since": c.since}

# The same for the condition of this type, if it has this status.
when(name, condition_status, status) := from(status, condition.get(name)) if condition.is(name, condition_status)

# A note in the condition's own words.
note(c) := {"reason": c.code, "message": c.text, "path": c.path}

note_when(name, condition_status) := note(condition.get(name)) if condition.is(name, condition_status)

at(f, path) := object.union(f, {"path": path})

since(f, timestamp) := object.union(f, {"since": timestamp})

# Adds to the message, after a colon.
detail(f, text) := object.union(f, {"message": $"{f.message}: {text}"})

terminal(f) := object.union(f, {"terminal": true})

live(f) := object.union(f, {"live": true})

down(f) := object.union(f, {"impact": "down"})

partial(f) := object.union(f, {"impact": "partial"})

stuck_after(f, duration) := object.union(f, {"stuck_after": duration})

# What to try next, in place of the advice for the reason.
advise(f, text) := object.union(f, {"next": text})

# The object's owners count it as working, so they are not Healthy either.
misleads_owner(f) := object.union(f, {"misleads_owner": true})

ranked(f, rank) := object.union(f, {"rank": rank})

# Among findings of one status, these decide in the order origin, cause, headline, any other, vague, faint.
origin(f) := ranked(f, 3)

# Says why, where the headline only says that.
cause(f) := ranked(f, 2)

# Sums the object up, as a convention's `ready` conditions do.
headline(f) := ranked(f, 1)

vague(f) := ranked(f, -1)

# Shows no more than that one thing is not wrong.
faint(f) := ranked(f, -2)

# The first of the texts that is not empty, or else an empty text.
default first_text(_) := ""

first_text(texts) := [text | some text in texts; text != ""][0]
