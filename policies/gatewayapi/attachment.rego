# METADATA
# description: Routes and policies report once for each parent and controller. This judges such a list of entries.
package gatewayapi.attachment

import data.lib.conditions

# An entry left at an old generation by a controller that has since written a current one is a leftover.
entries(list) := {entry |
	some entry in _all(list)
	not _leftover(entry, _all(list))
}

judge(entry) := {_named(f, entry.parent) | some f in found} if {
	found := conditions.judge(entry.conditions, {
		"ready": ["Accepted"],
		"good": ["ResolvedRefs"],
		"bad": ["PartiallyInvalid"],
		"waiting": ["Pending"],
	}) | programmed(entry.conditions, "good")
}

# Programmed is False throughout an ordinary bring-up, so only reasons that name a fault are failures.
programmed(by_type, role) := conditions.judge(by_type, {
	role: ["Programmed"],
	"waiting": ["*"],
	"failing": ["*Invalid*", "*Error*", "*Failed*", "AddressNotUsable", "PortUnavailable"],
})

_all(list) := {{
	"controller": field.text($"{path}.controllerName"),
	"parent": field.text($"{path}.{_ref[list]}.name"),
	"conditions": condition.all($"{path}.conditions"),
} |
	some i, _ in field.list($"status.{list}")
	path := $"status.{list}.{i}"
}

_ref := {"parents": "parentRef", "ancestors": "ancestorRef"}

_leftover(entry, siblings) if {
	entry.conditions.Accepted.stale
	some sibling in siblings
	sibling.controller == entry.controller
	accepted := sibling.conditions.Accepted
	not accepted.stale
}

_named(f, parent) := object.union(f, {"message": $"parent {parent}: {f.message}"}) if {
	parent != ""
} else := f
