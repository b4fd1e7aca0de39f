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
words(text) := [lower(text)] if {
	regex.match(`^[A-Za-z][a-z]*$`, text)
} else := [_folded(token) | some token in regex.find_n(_token, spaced, -1)] if {
	split_up := regex.replace(regex.replace(text, `([a-z0-9])([A-Z])`, "$1 $2"), `([A-Z])([A-Z][a-z])`, "$1 $2")
	spaced := regex.replace(lower(split_up), `[^a-z0-9]+`, " ")
}

failures := {
	"abandoned", "abnormal", "abort", "aborted", "backoff", "bad", "blocked", "broken", "canceled", "cancelled",
	"cannot", "conflict", "conflicted", "conflicting", "conflicts", "corrupt", "corrupted", "couldn", "couldnt",
	"crash", "crashed", "crashing", "crashloop", "crashloopbackoff", "critical", "dead", "declined", "degraded",
	"denied", "disconnected", "err", "error", "errored", "erroring", "errors", "evicted", "exceeded", "exception",
	"exhausted", "expired", "fail", "failed", "failing", "fails", "failure", "failures", "fatal", "fault", "faulted",
	"faulty", "forbidden", "illegal", "impaired", "inadmissible", "incompatible", "inconsistent", "incorrect",
	"infeasible", "insufficient", "invalid", "issues", "killed", "lost", "malformed", "misconfiguration",
	"misconfigured", "mismatch", "noncompliant", "offline", "oom", "oomkilled", "orphaned", "outage", "panic",
	"preempted", "pressure", "problem", "problems", "quarantined", "refused", "rejected", "revoked", "stalled",
	"stuck", "terminal", "timedout", "timeout", "unable", "unauthenticated", "unauthorized", "unexpected",
	"unexpectedly", "unhealthy", "unreachable", "unrecoverable", "unresolvable", "unresponsive", "unsatisfiable",
	"unschedulable", "unsuccessful", "unsupported", "violated", "violation", "violations", "wrong",
}

lacks := {
	"incomplete", "missing", "notready", "outdated", "outofsync", "partial", "partially", "unavailable", "unbound",
	"uninitialized", "unready", "unresolved", "unsatisfied", "unscheduled", "unsynced",
}

activities := {
	"applying", "attaching", "awaiting", "booting", "bootstrapping", "building", "canceling", "cancelling", "checking",
	"cleaning", "cloning", "configuring", "connecting", "creating", "decommissioning", "deleting", "deploying",
	"deprovisioning", "destroying", "detaching", "disabling", "downgrading", "downloading", "draining", "enabling",
	"establishing", "executing", "expanding", "finalising", "finalizing", "generating", "importing", "initialising",
	"initializing", "inprogress", "installing", "issuing", "joining", "launching", "loading", "migrating", "modifying",
	"ongoing", "pausing", "pending", "preparing", "processing", "progressing", "promoting", "provisioning", "pulling",
	"queued", "rebalancing", "rebooting", "rebuilding", "reconciling", "reconfiguring", "reconnecting", "recovering",
	"recreating", "registering", "remediating", "removing", "renewing", "repairing", "replacing", "resizing",
	"resolving", "restarting", "restoring", "resuming", "retrying", "reverting", "rolling", "rotating", "scaling",
	"scheduling", "shutting", "starting", "stopping", "suspending", "switching", "synchronizing", "syncing",
	"terminating", "transitioning", "uninstalling", "updating", "upgrading", "uploading", "validating", "verifying",
	"wait", "waiting",
}

pauses := {
	"cordoned", "deactivated", "halted", "hibernated", "hibernating", "hibernation", "inactive", "paused", "poweroff",
	"shutdown", "stopped", "suspended",
}

successes := {
	"accepted", "activated", "active", "admitted", "applied", "approved", "assigned", "associated", "attached",
	"authenticated", "authorized", "available", "bootstrapped", "bound", "complete", "completed", "compliant",
	"configured", "connected", "created", "current", "deployed", "done", "enforced", "established", "exists",
	"finished", "found", "functional", "generated", "good", "granted", "happy", "healthy", "initialised",
	"initialized", "installed", "insync", "issued", "joined", "live", "loaded", "met", "normal", "ok", "online",
	"operational", "passed", "passing", "processed", "programmed", "promoted", "propagated", "provided",
	"provisioned", "published", "reachable", "ready", "reconciled", "registered", "resolved", "running", "satisfied",
	"serving", "stable", "succeed", "succeeded", "success", "successful", "successfully", "sufficient", "synced",
	"synchronised", "synchronized", "updated", "uptodate", "valid", "validated", "verified", "working",
}

_advice := {
	"advisory", "deprecated", "deprecation", "drift", "drifted", "insecure", "limited", "notice", "warn", "warning",
	"warnings",
}

_sense(last, said) := "success" if {
	last in successes
	not last in {"exists", "found", "generated"}
	said & {"failed", "partially", "unready", "waiting"} == set()
} else := "success" if {
	last in {"absent", "free"}
} else := "success" if {
	{"for", "ready"} - said == set()
	said & {"wait", "waiting"} == set()
} else := "other" if {
	last in {"allowed", "eligible", "enabled", "possible", "supported"}
} else := "advice" if {
	said & _advice != set()
	said & {"error", "failed"} == set()
} else := "failure" if {
	said & failures != set()
} else := "lack" if {
	said & lacks != set()
} else := "failure" if {
	regex.match(`^(un|ir)[a-z]+[ai]ble$`, last)
} else := "pause" if {
	said & pauses != set()
} else := "activity" if {
	said & activities != set()
} else := "success" if {
	said & successes != set()
} else := "other"

_token := concat("|", [
	`\bno \w+ (?:pressure|errors|failures|conflicts|issues|problems|violations)\b`,
	`\b(?:can|could) not\b|\bmust (?:not )?be\b|\btoo (?:few|large|long|many|small)\b`,
	`\b(?:not?|non|never|without) (?:(?:yet|all|be|been|fully) )?(?:up to date|in progress|\w+)`,
	`\b0 (?:errors|failed|failures)\b`,
	`\b(?:in (?:progress|sync)|up to date|out of (?:sync|date)|timed? out|back off|shut down|fail(?:ing)? over)\b`,
	`\b(?:powered off|rolled back|scaled (?:down|to zero)|out of (?:capacity|disk|memory|quota|service|space))\b`,
	`\w+`,
])

_folded(token) := token if {
	not contains(token, " ")
} else := _phrases[token] if {
	_phrases[token]
} else := "exhausted" if {
	startswith(token, "out of ")
} else := "invalid" if {
	strings.any_prefix_match(token, ["can ", "could ", "must ", "too "])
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
	"powered off": "poweroff",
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
	word in {"exist", "exists", "found", "set", "such"}
} else := "unneeded" if {
	word in {
		"applicable", "change", "changes", "defined", "enabled", "managed", "needed", "requested", "required",
		"specified", "used",
	}
} else := "idle" if {
	word in (((activities | pauses) | _advice) | {"progress"})
} else := "unready"
