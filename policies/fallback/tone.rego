# METADATA
# description: Tells what a phase, a reason or a message says.
package fallback.tone

import data.lib.polarity

# One of failed, missing, paused, busy, lacking, unknown, unneeded, finished, good, moving and none.
# Moving is a guess that it names work under way, as with an unlisted word in -ing.
of(text) := "none" if {
	text == ""
} else := _whole[lower(text)] if {
	_whole[lower(text)]
} else := _of_words(found, {word | some word in found}) if {
	found := polarity.words(substring(text, 0, 300))
}

# True if the text says that the thing is off on purpose. ContainerStopped does not: it may have crashed.
switched_off(text) if lower(text) in {"disabled", "halted", "shutdown", "stopped", "unmanaged"}

switched_off(text) if {
	of(text) == "paused"
	not mentions(text, {"halted", "shutdown", "stopped"})
}

# True if the text says that an optional feature is not in use.
unused(text) if of(text) == "unneeded"

unused(text) if regex.match(`(?i)not.?configured$`, text)

# True if the text says that waiting cannot help.
final(text) if mentions(text, {"fatal", "permanent", "permanently", "stalled", "terminal", "unrecoverable"})

# True if the text names a fault whose remedy lies in another object, or in time.
external(text) if {
	regex.match(`(?i)not ?found|no such|not exist|timed? ?out|deadline|refused|forbidden|denied|quota`, text)
}

mentions(text, wanted) if {
	some word in polarity.words(text)
	word in wanted
}

# These mean something only when they stand alone: green is also a side of a blue-green deployment.
_whole := {
	"green": "good", "up": "good", "true": "good", "yes": "good", "pass": "good", "idle": "good", "enabled": "good",
	"yellow": "lacking", "amber": "lacking", "orange": "lacking", "false": "lacking",
	"red": "failed", "down": "failed", "off": "paused",
	"new": "busy", "init": "busy", "initial": "busy", "requested": "busy", "submitted": "busy",
}

_of_words(found, said) := "failed" if {
	_names_failure(said)
} else := "finished" if {
	array.reverse(found)[0] in _endings
	said & _not_yet == set()
} else := "busy" if {
	said & _waits != set()
} else := "missing" if {
	said & {"missing", "notfound"} != set()
} else := "paused" if {
	said & polarity.pauses != set()
} else := "busy" if {
	said & polarity.activities != set()
} else := "lacking" if {
	said & polarity.lacks != set()
} else := "unknown" if {
	said & {"inconclusive", "indeterminate", "unknown"} != set()
} else := "unneeded" if {
	said & {"disabled", "ignored", "skipped", "unmanaged", "unneeded", "unused"} != set()
} else := _of_milder_words(found, said)

_of_milder_words(found, said) := "moving" if {
	"running" in said
	said & _tasks != set()
} else := "good" if {
	said & polarity.successes != set()
} else := "moving" if {
	_suggests_work(found, said)
} else := "failed" if {
	said & {"down", "interrupted"} != set()
} else := "good" if {
	said & _achieved != set()
} else := "none"

_names_failure(said) if said & polarity.failures != set()

_names_failure(said) if strings.any_suffix_match(said, ["failed", "failure"])

_names_failure(said) if {"already", "exists"} - said == set()

_suggests_work(_, said) if {
	some word in (said - _steady)
	endswith(word, "ing")
}

_suggests_work(_, said) if said & _tasks != set()

_suggests_work(found, _) if {
	count(found) > 1
	found[count(found) - 1] in {"initiated", "requested", "started", "submitted", "triggered"}
}

_tasks := {
	"allocation", "bootstrap", "build", "cleanup", "create", "creation", "deletion", "deploy", "download", "failover",
	"initialisation", "initialization", "inspection", "install", "installation", "migrate", "migration", "preparation",
	"prepare", "provision", "reconcile", "recovery", "registration", "requeue", "restart", "restore", "retry",
	"rollback", "rollout", "scale", "setup", "startup", "switchover", "tear", "update", "upgrade", "upload",
	"verification", "workflow",
}

# Good news where they stand, but no sign of trouble where they are absent.
_achieved := {
	"adopted", "allocated", "claimed", "delivered", "downloaded", "executed", "imported", "injected", "listening",
	"merged", "mounted", "open", "peered", "present", "replicated", "replicating", "restored", "scanned", "signed",
	"streaming", "upgraded", "uploaded", "watching",
}

_endings := {"complete", "completed", "done", "finished", "succeed", "succeeded", "success", "successful"}

_waits := {"await", "awaiting", "deferred", "delayed", "pending", "wait", "waiting"}

_not_yet := (_waits | polarity.lacks) | {"until"}

# Words in -ing that are things, or that name a lasting state.
_steady := {
	"alerting", "billing", "binding", "during", "existing", "following", "leading", "listening", "logging", "mapping",
	"matching", "messaging", "mirroring", "monitoring", "networking", "nothing", "observing", "operating", "peering",
	"ping", "polling", "replicating", "ring", "routing", "sleeping", "streaming", "string", "thing", "tracing",
	"using", "warning", "watching",
}
