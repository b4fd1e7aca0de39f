# METADATA
# description: Reads the object without assuming the type of any field.
package fallback.subject

default status := {}

status := value if {
	value := field.value(["status"])
	is_object(value)
}

# A scalar as text; anything else is empty.
text(value) := value if {
	is_string(value)
} else := $"{value}" if {
	type_name(value) in {"boolean", "number"}
} else := ""

default text_at(_, _) := ""

# The first of these keys that holds some text, or else an empty text.
text_at(holder, keys) := [found | some key in keys; found := text(holder[key]); found != ""][0]

# A whole number, also a quoted one.
number(value) := value if {
	is_number(value)
} else := to_number(value) if {
	is_string(value)
	regex.match(`^(0|-?[1-9]\d{0,8})$`, value)
}

# A boolean, also a quoted one.
truth(value) := {"true": true, "false": false}[lower(text(value))]

# The controller's own words beside a field, or else the field and its value.
explanation(holder, path, value) := said if {
	said := text_at(holder, ["message", "errorMessage", "failureMessage", "error", "reason", "description"])
	said != ""
} else := $"{concat(".", [text(step) | some step in path])} is {value}"

# Too old, by the snapshot's clock, for a first status to be on its way.
settled if snapshot.age(text(field.value("metadata.creationTimestamp"))) > 900

scaled_to_zero if field.value("spec.replicas") == 0

# It runs on a schedule, so that Scheduled is where it rests.
recurs if {
	some key, _ in field.value("spec")
	regex.match(`(?i)cron|schedules?$`, text(key))
}
