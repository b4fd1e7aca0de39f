# METADATA
# description: Tells from a condition's type which of its statuses is the good one, by reading the name as words.
package lib.polarity

of(name) := "positive" if {
	sense(name) == "success"
} else := "negative" if {
	sense(name) in {"failure", "lack", "advice"}
} else := "positive" if {
	sense(name) == "other"
	regex.match(`(ed|able|ible)$|^Able`, name)
} else := "neutral"

# What a condition of this type states when it is True. The last word leads: ErrorPagesReady is a success.
sense(name) := _sense(array.reverse(found)[0], {word | some word in found}) if {
	found := words(name)
	found != []
} else := "other"

# Splits CamelCase, snake_case or prose into lower-case words. A negation and what it negates become one word:
# NoErrors is "ok", NotReady "unready", NotFound "missing", NotValid "invalid" and NotRequired "unneeded".
words(text) := [_folded(token) | some token in regex.find_n(_token, spaced, -1)] if {
	split_up := regex.replace(text, `([a-z0-9])([A-Z])|([A-Z])([A-Z][a-z])`, "${1}${3} ${2}${4}")
	spaced := regex.replace(lower(split_up), `[^a-z0-9]+`, " ")
}

failures := {
	"abnormal", "abort", "aborted", "backoff", "bad", "blocked", "broken", "canceled", "cancelled", "cannot",
	"conflict", "conflicted", "conflicting", "conflicts", "corrupt", "corrupted", "crash", "crashed", "crashing",
	"crashloop", "crashloopbackoff", "critical", "dead", "declined", "degraded", "denied", "disconnected", "err",
	"errored", "erroring", "error", "errors", "exceed", "exceeded", "exception", "exhausted", "expired", "fail",
	"failed", "failing", "fails", "failure", "failures", "fatal", "fault", "faulted", "faulty", "forbidden",
	"illegal", "impaired", "incompatible", "inconsistent", "incorrect", "insufficient", "invalid", "issues", "killed",
	"lost", "malformed", "misconfiguration", "misconfigured", "mismatch", "noncompliant", "offline", "outage",
	"panic", "pressure", "problem", "problems", "refused", "rejected", "revoked", "stalled", "stuck", "terminal",
	"timedout", "timeout", "unable", "unauthenticated", "unauthorized", "unhealthy", "unreachable", "unrecoverable",
	"unresolvable", "unresponsive", "unsatisfiable", "unschedulable", "unsuccessful", "unsupported", "violated",
	"violation", "violations", "wrong",
}

lacks := {
	"incomplete", "missing", "notready", "outdated", "outofsync", "partial", "partially", "unavailable", "unbound",
	"unready", "unresolved", "unsynced",
}

activities := {
	"applying", "attaching", "awaiting", "bootstrapping", "building", "cloning", "configuring", "connecting",
	"creating", "decommissioning", "deleting", "deploying", "destroying", "detaching", "downloading", "draining",
	"expanding", "finalising", "finalizing", "importing", "initialising", "initializing", "inprogress", "installing",
	"issuing", "joining", "launching", "loading", "migrating", "modifying", "pausing", "pending", "preparing",
	"processing", "progressing", "promoting", "provisioning", "queued", "rebalancing", "rebooting", "rebuilding",
	"reconciling", "reconfiguring", "recovering", "recreating", "registering", "remediating", "removing", "renewing",
	"repairing", "replacing", "resizing", "restarting", "restoring", "resuming", "retrying", "rolling", "rotating",
	"scaling", "starting", "stopping", "suspending", "switching", "synchronizing", "syncing", "terminating",
	"uninstalling", "updating", "upgrading", "validating", "verifying", "wait", "waiting",
}

pauses := {"halted", "hibernated", "hibernating", "hibernation", "paused", "shutdown", "stopped", "suspended"}

successes := {
	"accepted", "active", "admitted", "applied", "approved", "associated", "attached", "available", "bootstrapped",
	"bound", "compliant", "complete", "completed", "configured", "connected", "created", "current", "deployed",
	"done", "enforced", "established", "finished", "functional", "good", "happy", "healthy", "initialised",
	"initialized", "installed", "insync", "issued", "joined", "live", "loaded", "met", "normal", "ok", "online",
	"operational", "passed", "passing", "processed", "programmed", "promoted", "propagated", "provided",
	"provisioned", "published", "reachable", "ready", "reconciled", "registered", "resolved", "running", "satisfied",
	"serving", "stable", "succeed", "succeeded", "success", "successful", "successfully", "synced", "synchronised",
	"synchronized", "updated", "uptodate", "valid", "validated", "verified", "working",
}

_advice := {
	"advisory", "deprecated", "deprecation", "drift", "drifted", "insecure", "limited", "notice", "warn", "warning",
	"warnings",
}

_sense(last, all) := "success" if {
	last in successes
	all & {"failed", "partially", "unready", "waiting"} == set()
} else := "success" if {
	last in {"absent", "free"}
} else := "advice" if {
	all & _advice != set()
	all & {"error", "failed"} == set()
} else := "failure" if {
	all & failures != set()
} else := "lack" if {
	all & lacks != set()
} else := "pause" if {
	all & pauses != set()
} else := "activity" if {
	all & activities != set()
} else := "success" if {
	all & successes != set()
} else := "other"

_token := concat("|", [
	`\bno \w+ (?:pressure|errors|failures|conflicts|issues|problems|violations)\b`,
	`\b(?:not?|non|never|without) (?:(?:yet|all|be|been|fully) )?(?:up to date|in progress|\w+)`,
	`\b0 (?:errors|failed|failures)\b`,
	`\b(?:in (?:progress|sync)|up to date|out of (?:sync|date)|timed? out|back off|shut down|fail(?:ing)? over)\b`,
	`\b(?:rolled back|scaled (?:down|to zero))\b`,
	`\w+`,
])

_folded(token) := token if {
	not contains(token, " ")
} else := _phrases[token] if {
	_phrases[token]
} else := _negated(array.reverse(split(token, " "))[0])

_phrases := {
	"in progress": "inprogress",
	"in sync": "insync",
	"up to date": "uptodate",
	"out of sync": "outofsync",
	"out of date": "outdated",
	"time out": "timeout",
	"timed out": "timeout",
	"back off": "backoff",
	"shut down": "shutdown",
	"fail over": "failover",
	"failing over": "switching",
	"rolled back": "aborted",
	"scaled down": "scaled",
	"scaled to zero": "stopped",
}

_negated(word) := "ok" if {
	word in failures
} else := "invalid" if {
	word in {
		"accepted", "allowed", "authorized", "compatible", "compliant", "enough", "healthy", "permitted", "reachable",
		"supported", "valid",
	}
} else := "missing" if {
	word in {"exist", "exists", "found", "such"}
} else := "unneeded" if {
	word in {
		"applicable", "change", "changes", "defined", "enabled", "managed", "needed", "requested", "required",
		"specified", "used",
	}
} else := "idle" if {
	word in ((activities | pauses) | _advice) | {"progress"}
} else := "unready"
