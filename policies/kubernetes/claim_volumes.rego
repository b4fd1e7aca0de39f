# METADATA
# description: Why none of the volumes that were made by hand suits a claim.
# related_resources:
#   - ref: https://github.com/kubernetes/component-helpers/blob/v0.34.3/storage/volume/pv_helpers.go
package kubernetes.claim_volumes

import future.keywords.not

import data.kubernetes.common
import data.kubernetes.selectors
import data.lib.finding

class_name := finding.first_text([field.text(_old_class), field.text("spec.storageClassName")])

# It overrides the field, on claims and on volumes.
_old_class := ["metadata", "annotations", "volume.beta.kubernetes.io/storage-class"]

# A class that volumes carry needs no StorageClass.
class_has_volumes if _volumes({"where": {"spec.storageClassName": class_name}}) != []

# How the volume that comes nearest falls short, as {text, next}. Undefined if one suits it, or the dump has none.
nearest := {"text": $"{_introduced(name)} {concat(", and ", texts)}", "next": faults[0].next} if {
	[_, name, faults] := min({[sum([fault.weight | some fault in found]), volume.name, found] |
		some volume in _candidates
		found := _faults(volume)
	})
	faults != []
	texts := [fault.text | some fault in faults]
}

_introduced(name) := $"its volume {name}" if {
	field.text("spec.volumeName") != ""
} else := $"no volume suits it; the nearest, {name},"

_volumes(query) := snapshot.list(object.union({"group": "", "kind": "PersistentVolume", "limit": 50}, query))

_candidates := {volume | volume := snapshot.get({"group": "", "kind": "PersistentVolume", "name": name})} if {
	name := field.text("spec.volumeName")
	name != ""
} else := {volume |
	some where in [{"status.phase": "Available"}, {"status.phase": "Released"}, {"spec.storageClassName": class_name}, {}]
	some volume in _volumes({"where": where})
}

# A free volume that is wrong in one way is nearer than one that is in use, and that is nearer than one wrong in two.
_faults(volume) := [object.union({"weight": 2}, fault) |
	some aspect in ["claim", "class", "size", "access", "mode", "labels"]
	fault := _fault(aspect, volume)
]

_fault("claim", volume) := _taken(volume, $"{holder.namespace}/{holder.name}") if {
	holder := other.map(volume, "spec.claimRef")
	holder.name
	not _is_this_claim(holder)
}

_fault("class", volume) := {
	"text": $`has a different storage class, "{name}" and not "{class_name}"`,
	"next": "Give the volume and the claim the same storageClassName. A claim must be made anew for that.",
} if {
	name := finding.first_text([other.text(volume, _old_class), other.text(volume, "spec.storageClassName")])
	name != class_name
}

_fault("size", volume) := {
	"text": $"is too small, with {offered} for a request of {wanted}",
	"next": "Add a volume that is large enough, or make the claim anew with a smaller request.",
} if {
	offered := other.text(volume, "spec.capacity.storage")
	wanted := field.text("spec.resources.requests.storage")
	quantity.parse(offered) < quantity.parse(wanted)
}

_fault("access", volume) := {
	"text": $"lacks the access mode {common.listed(lacking)}, having only {common.listed(offered)}",
	"next": "Add that access mode to the volume if its storage allows it, or make the claim anew with one that it has.",
} if {
	offered := other.list(volume, "spec.accessModes")
	lacking := {mode | some mode in field.list("spec.accessModes"); not mode in offered}
	lacking != set()
}

_fault("mode", volume) := {
	"text": $"has volumeMode {offered} and not {wanted}",
	"next": "Give the volume and the claim the same volumeMode.",
} if {
	offered := finding.first_text([other.text(volume, "spec.volumeMode"), "Filesystem"])
	wanted := finding.first_text([field.text("spec.volumeMode"), "Filesystem"])
	offered != wanted
}

_fault("labels", volume) := {
	"text": $"does not meet the selector {selectors.text(selector)}, having {labels}",
	"next": "Label the volume as the claim's selector asks, or make the claim anew with another selector.",
} if {
	selector := field.map("spec.selector")
	selector != {}
	field.text("spec.volumeName") == ""
	_volumes({"selector": selector, "where": {"metadata.name": volume.name}}) == []
	labels := finding.first_text([selectors.text({"matchLabels": other.map(volume, "metadata.labels")}), "no labels"])
}

# A claim that was deleted and made anew has another UID.
_is_this_claim(holder) if {
	[holder.namespace, holder.name] == [input.namespace, input.name]
	object.get(holder, "uid", "") in {"", field.text("metadata.uid")}
}

_taken(volume, holder) := {
	"text": $"is Released, and still bound to the deleted claim {holder}",
	"next": "If its data may be used again, remove spec.claimRef from the volume.",
	"weight": 1,
} if {
	other.text(volume, "status.phase") == "Released"
} else := {
	"text": $"is already bound to claim {holder}",
	"next": "Add a volume for this claim; each volume serves only one.",
	"weight": 3,
}
