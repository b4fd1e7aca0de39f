# METADATA
# description: Tells how much a condition's type says about the object as a whole.
package fallback.roles

import data.fallback.peers
import data.lib.polarity

# Ready, or the same about the object by name, as in WidgetReady.
summary(c) if _core(c) in {["ready"], ["available"], ["healthy"], ["succeeded"], ["unready"], ["unhealthy"]}

summary(c) if {
	c.type in peers.printed_conditions
	c.sense in {"success", "other"}
}

# False means that the spec is not in effect, whatever the summary says.
essential(c) if {
	core := _core(c)
	count(core) <= 2
	core[0] in _essentials
}

essential(c) if {
	core := _core(c)
	count(core) == 2
	core[0] in {"apply", "config", "configuration", "reconcile", "reconciliation", "spec", "sync"}
	c.sense == "success"
}

# False is an answer, not a stage on the way to True.
verdict(c) if {
	some word in c.words
	word in {
		"accepted", "admitted", "approved", "compliant", "healthy", "resolved", "succeeded", "success", "successful",
		"synced", "synchronized", "valid", "validated", "verified",
	}
}

# A working object may leave it False: it is idle, or does not use the feature.
optional(c) if c.sense == "other"

optional(c) if {
	some word in c.words
	word in {
		"active", "backup", "backups", "enabled", "maintenance", "migration", "restore", "snapshot",
		"update", "upgrade",
	}
}

# It tells what could be done with the object, not how the object is.
capability(c) if c.words[count(c.words) - 1] in {"allowed", "eligible", "migratable", "possible", "upgradeable"}

finishes(c) if _core(c) in {["complete"], ["completed"], ["finished"], ["succeeded"], ["done"]}

# The whole object is paused, not just one of its tasks.
pauses(c) if {
	c.sense == "pause"
	count({word | some word in _core(c)} - {"reconcile", "reconciliation", "reconciling", "rollout"}) == 1
}

pauses(c) if c.words in {["disabled"], ["ignored"], ["unmanaged"]}

# What a key of the status holds. A kind's own name before Status, as in widgetStatus, makes it the state of the whole.
field_of(key, kind) := "state" if {
	regex.match(`^(current|overall|health|lifecycle)?(?i:phase|stage|state|status|health)$`, key)
} else := "state" if {
	key in {"condition", "lifecycle", "outcome", "result"}
} else := "state" if {
	some match in regex.find_all_string_submatch_n(`^([a-zA-Z]{3,})(Phase|State|Status)$`, key, 1)
	endswith(lower(kind), lower(match[1]))
} else := "error" if {
	key in {"error", "errorMessage", "errorReason", "errors", "failureMessage", "failureReason", "problems"}
} else := "past error" if {
	regex.match(`.Errors?(Message)?$|^failures$`, key)
} else := "generation" if {
	regex.match(`^(observed|reconciled|last(Applied|Observed|Processed|Reconciled|Synced)?)Generation$`, key)
} else := "ready flag" if {
	key in {"available", "healthy", "isHealthy", "isReady", "ready", "readyToUse"}
} else := "part state" if {
	state_suffix(key)
} else := "count" if {
	count_suffix(key)
} else := "activity" if {
	regex.match(`^(is[A-Z]\w*|[a-z]+|\w*[iI]nProgress)$`, key)
	polarity.sense(key) == "activity"
} else := "other"

state_suffix(key) if strings.any_suffix_match(key, ["Status", "State", "Phase", "Health", "_status", "_state"])

count_suffix(key) if strings.any_suffix_match(key, ["ready", "Ready", "replicas", "Replicas", "available"])

_essentials := {
	"accepted", "admitted", "applied", "compliant", "deployed", "established", "installed", "programmed",
	"reconciled", "resolved", "synced", "synchronized", "uptodate", "valid",
}

# The words of the type, without a prefix such as example.com/ and without those that only name the object.
_core(c) := _core_of(c.type, input.kind)

_core_of(name, kind) := [word | some word in polarity.words(regex.replace(name, `^.*[./]`, "")); not word in own] if {
	count(polarity.words(name)) > 1
	own := array.concat(polarity.words(kind), ["condition", "is", "resource", "resources"])
} else := polarity.words(name)
