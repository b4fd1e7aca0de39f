# METADATA
# description: The error conditions and notices that every ACK controller writes.
package ack.sync

import data.lib.finding

from(status, reason, c) := {
	"status": status, "reason": reason, "message": _words(c), "path": c.path,
	"since": _unborn_since(status),
}

# ACK rebuilds its conditions on every sync, so their timestamps are no age.
# Only an object that AWS has not finished making is known to have waited all its life.
_unborn_since(status) := field.text("metadata.creationTimestamp") if {
	status != "Healthy"
	_unborn
} else := ""

_unborn if field.value("status.status") in {"creating", "CREATING"}

_unborn if {
	input.generation <= 1
	not field.has("status.ackResourceMetadata.arn")
	object.keys(field.map("status")) - {"ackResourceMetadata", "conditions"} == set()
}

# A failed delete is reported through these too, so they outlast the deletion.
errors contains finding.live(finding.terminal(from("Degraded", c.type, c))) if {
	condition.is("ACK.Terminal", "True")
	c := condition.get("ACK.Terminal")
}

errors contains finding.live(finding.origin(from(_retried(c.text), c.type, c))) if {
	condition.is("ACK.Recoverable", "True")
	c := condition.get("ACK.Recoverable")
}

# ACK.Recoverable also covers throttling, a change that must wait its turn, and a new role that AWS has not spread yet.
_retried(text) := "Degraded" if {
	regex.match(_needs_a_person, text)
	not regex.match(`(?i)cannot be assumed|invalid principal|in progress|RequestLimitExceeded|try again`, text)
} else := "Progressing"

_needs_a_person := concat("|", [
	`AccessDenied|UnauthorizedOperation|AuthorizationError|AuthFailure|is not authorized`,
	`InvalidClientTokenId|UnrecognizedClient|SignatureDoesNotMatch|OptInRequired`,
	`AlreadyExists|QuotaExceeded|LimitExceeded(Fault)?\b|MalformedPolicy`,
	`InvalidParameter(Value|Combination)?\b|InvalidAttribute(Name|Value)|MissingParameter|ValidationError`,
	`path does not exist in this object`,
])

# There is one ACK.Advisory per reason, so the list is read as it stands.
notices contains {"reason": "ACK.Advisory", "message": message, "path": $"status.conditions.{i}"} if {
	condition.path("ACK.Advisory")
	some i, entry in field.list("status.conditions")
	is_object(entry)
	entry.type == "ACK.Advisory"
	entry.status == "True"
	message := finding.first_text([field.text($"status.conditions.{i}.{key}") | some key in ["message", "reason"]])
	message != ""
}

# The error is often in reason, with only a heading in message.
_words(c) := $"{c.message}: {c.reason}" if {
	c.message != ""
	contains(c.reason, " ")
	not contains(c.message, c.reason)
} else := c.text
