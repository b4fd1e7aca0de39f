# METADATA
# description: Routes and policies report once for each parent and controller. This judges such a list of entries.
package gatewayapi.attachment

import data.lib.absence
import data.lib.conditions
import data.lib.finding

entries(list) := {entry |
	some entry in _all(list)
	not _leftover(entry, _all(list))
	not _detached(entry, list)
	not _bystander(entry, _all(list))
}

judge(entry) := {_named(f, entry.parent) | some f in found} if {
	found := conditions.judge(entry.conditions, {
		"ready": ["Accepted"],
		"good": ["ResolvedRefs"],
		"bad": ["PartiallyInvalid"],
		"waiting": ["Pending"],
	}) | (programmed(entry.conditions, "good") | _unreconciled(entry.conditions))
}

# Programmed is False throughout an ordinary bring-up, so only reasons that name a fault are failures.
programmed(by_type, role) := conditions.judge(by_type, {
	role: ["Programmed"],
	"waiting": ["*"],
	"failing": ["*Invalid*", "*Error*", "*Failed*", "AddressNotUsable", "ListenersNotValid", "PortUnavailable"],
})

# The finding for a class or Gateway that still has the conditions which the API server gave it, dated 1970.
unanswered(message) := object.union(finding.cause(finding.progressing("NoController", message)), {
	"path": c.path,
	"since": field.text("metadata.creationTimestamp"),
	"stuck_after": "10m",
}) if {
	c := condition.get("Accepted")
	c.status == "Unknown"
	startswith(c.since, "1970")
}

# What the parent reference at this path names, with its defaults filled in.
reference(path) := {
	"kind": finding.first_text([field.text($"{path}.kind"), "Gateway"]),
	"namespace": finding.first_text([field.text($"{path}.namespace"), input.namespace]),
	"name": field.text($"{path}.name"),
	"section": field.text($"{path}.sectionName"),
}

# Some controllers leave the section out of their answer, or answer for each section of a whole parent.
answers(entry, wanted) if {
	object.remove(entry.ref, ["section"]) == object.remove(wanted, ["section"])
	not _is_for_another_section(entry, wanted)
}

# True if the text says that the target does not exist. The API leaves the wording to each implementation.
not_found(target, text) if absence.said(target, text)

not_found(target, text) if {
	named := lower($"{target.kind} {target.namespace}/{target.name}")
	some words in [$"{named} not found", $"{named} does not exist"]
	contains(lower(text), words)
}

not_found(target, text) if {
	target.kind == "Service"
	contains(text, $"backend({target.name}.{target.namespace}.svc.")
	contains(text, ") not found")
}

not_found(target, text) if {
	target.kind == "Service"
	contains(text, $`.name: Not found: "{target.name}"`)
}

# The object of this core kind that the reference at this path names, if it names one.
core_target(path, kind) := {"group": "", "kind": kind, "namespace": ref.namespace, "name": ref.name} if {
	field.text($"{path}.group") == ""
	field.text($"{path}.kind") in {"", kind}
	ref := reference(path)
}

# GKE accepts a route that the cloud refuses, and serves its old rules. The first attempts may fail by themselves.
_unreconciled(by_type) := {finding.stuck_after(finding.from("Progressing", c), "10m") |
	c := by_type.Reconciled
	c.status == "False"
	not c.stale
}

_is_for_another_section(entry, wanted) if {
	not "" in {entry.ref.section, wanted.section}
	entry.ref != wanted
	entry.ref in _wanted
}

_is_for_another_section(entry, wanted) if {
	not "" in {entry.ref.section, wanted.section}
	entry.ref != wanted
	entry.conditions.Accepted.stale
}

_wanted contains reference($"spec.parentRefs.{i}") if some i, _ in field.list("spec.parentRefs")

_all(list) := {{
	"controller": field.text($"{path}.controllerName"),
	"parent": field.text($"{path}.{_ref[list]}.name"),
	"ref": reference($"{path}.{_ref[list]}"),
	"conditions": condition.all($"{path}.conditions"),
} |
	some i, _ in field.list($"status.{list}")
	path := $"status.{list}.{i}"
}

_ref := {"parents": "parentRef", "ancestors": "ancestorRef"}

# Left at an old generation by a controller that has since written a current entry.
_leftover(entry, siblings) if {
	entry.conditions.Accepted.stale
	some sibling in siblings
	sibling.controller == entry.controller
	accepted := sibling.conditions.Accepted
	not accepted.stale
}

# Only the controller that wrote an entry may remove it, so one can outlive a move to another implementation.
_detached(entry, "parents") if {
	entry.conditions.Accepted.stale
	_wanted != set()
	every ref in _wanted {
		not answers(entry, ref)
	}
}

# A policy controller adds an entry with conditions of its own, beside that of the parent's controller.
_bystander(entry, siblings) if {
	entry.conditions != {}
	object.keys(entry.conditions) & {"Accepted", "ResolvedRefs", "Programmed"} == set()
	some sibling in siblings
	sibling.parent == entry.parent
	sibling.conditions.Accepted
}

_named(f, parent) := object.union(f, {"message": $"parent {parent}: {f.message}"}) if {
	parent != ""
} else := f
