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

_essentials := {
	"accepted", "admitted", "applied", "compliant", "deployed", "established", "installed", "programmed",
	"reconciled", "resolved", "synced", "synchronized", "uptodate", "valid",
}

# The words of the type, without a prefix such as example.com/ and without those that only name the object.
_core(c) := [word | some word in polarity.words(regex.replace(c.type, `^.*[./]`, "")); not word in _own_names] if {
	count(c.words) > 1
} else := c.words

_own_names := {word | some word in polarity.words(input.kind)} | {"condition", "is", "resource", "resources"}
