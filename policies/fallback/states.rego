# METADATA
# description: Judges phase and state words, ready flags and error fields.
package fallback.states

import data.fallback.subject
import data.fallback.tone
import data.lib.finding

state_keys := {"phase", "state", "status", "health"}

# The finding for the word in a field; undefined if the word is not known.
word(holder, key, path) := object.union(_meaning(text), {
	"reason": _reason(text),
	"message": subject.explanation(holder, path, text),
	"path": path,
}) if {
	text := _word(holder[key])
}

flag(holder, key, path) := finding.at(_flag(key, set_to, subject.explanation(holder, path, set_to)), path) if {
	set_to := subject.truth(holder[key])
} else := word(holder, key, path) if {
	is_string(holder[key])
	not key in _bad_flags
}

flag_keys := (_good_flags | _verdict_flags) | _bad_flags

error(value, path) := finding.live(finding.at(finding.degraded("Error", text), path)) if {
	text := _error_text(value)
	not lower(text) in {"", "-", "<nil>", "false", "n/a", "nil", "none", "null", "ok", "no error", "no errors"}
}

_good_flags := {
	"applied", "available", "connected", "created", "deployed", "established", "initialized", "installed", "isReady",
	"provisioned", "ready", "readyToUse", "reconciled", "registered", "succeeded", "success", "successful", "synced",
	"synchronized",
}

_verdict_flags := {"accepted", "compliant", "healthy", "isHealthy", "isValid", "valid"}

_bad_flags := {"degraded", "failed"}

# As with containers, a state may be a map whose only key names it.
_word(value) := value if {
	is_string(value)
} else := subject.text(value) if {
	is_boolean(value)
} else := _named_state(key, inner) if {
	is_object(value)
	count(value) == 1
	some key, inner in value
	is_object(inner)
}

_named_state(key, inner) := reason if {
	reason := subject.text(inner.reason)
	tone.of(reason) == "failed"
} else := key

_meaning(text) := {"status": "Degraded", "live": true, "terminal": true} if {
	tone.of(text) == "failed"
	tone.final(text)
} else := {"status": "Degraded", "live": true} if {
	tone.of(text) == "failed"
} else := {"status": "Degraded"} if {
	tone.of(text) in {"lacking", "missing", "none"}
	tone.mentions(text, {"missing", "unavailable", "warn", "warning"})
} else := {"status": "Suspended"} if {
	lower(text) in {"disabled", "ignored", "unmanaged"}
} else := _by_tone.moving if {
	regex.match(`(?i:^scheduled)$|[a-z]Scheduled$`, text)
	tone.of(text) == "none"
	not subject.recurs
} else := {"status": "Progressing", "live": true} if {
	lower(text) in {"pausing", "stopping", "suspending"}
} else := _by_tone[tone.of(text)]

_by_tone := {
	"paused": {"status": "Suspended"},
	"busy": {"status": "Progressing"},
	"lacking": {"status": "Progressing"},
	"moving": {"status": "Progressing", "guess": true},
	"unknown": {"status": "Unknown"},
	"finished": {"status": "Healthy", "finished": true},
	"good": {"status": "Healthy"},
}

# A sentence is no code.
_reason(text) := text if {
	regex.match(`^[A-Za-z][\w -]{0,47}$`, text)
} else := "State"

_flag(key, set_to, message) := finding.live(finding.degraded(_title(key), message)) if {
	key in _bad_flags
	set_to == true
} else := finding.healthy(_title(key), message) if {
	set_to == true
} else := finding.degraded($"Not{_title(key)}", message) if {
	key in _verdict_flags
} else := finding.degraded($"Not{_title(key)}", message) if {
	key in _good_flags
	tone.of(message) in {"failed", "missing"}
	not endswith(message, " is false")
} else := finding.progressing($"Not{_title(key)}", message) if {
	key in _good_flags
}

_title(key) := concat("", [upper(substring(name, 0, 1)), substring(name, 1, -1)]) if name := trim_prefix(key, "is")

_error_text(value) := _one_error(value[0]) if {
	is_array(value)
} else := _one_error(value)

# A number is a count of errors, which may be long past.
_one_error(value) := subject.text_at(value, ["message", "description", "error", "reason"]) if {
	is_object(value)
} else := subject.text(value) if {
	not is_number(value)
}
