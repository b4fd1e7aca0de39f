# METADATA
# description: The health colour, associations and pauses that ECK kinds share.
package eck.common

import data.lib.events
import data.lib.finding
import data.lib.lifecycle

# Everything is red until its first pod is up.
colour := finding.headline(finding.at(f, "status.health")) if {
	f := _colour(field.text("status.health"))
} else := finding.vague(lifecycle.no_status)

paused contains finding.suspended("Unmanaged", "eck.k8s.elastic.co/managed is false") if _unmanaged

paused contains finding.suspended("OrchestrationPaused", "eck.k8s.elastic.co/pause-orchestration is true") if _held

associations contains finding.at(_association(field.text(path), concat(" ", array.slice(path, 1, 3))), path) if {
	some path in _association_paths
}

_association_paths contains ["status", key] if {
	some key, value in field.map("status")
	regex.match(`[aA]ssociations?Status$`, key)
	not is_object(value)
}

_association_paths contains ["status", key, name] if {
	some key, value in field.map("status")
	regex.match(`[aA]ssociations?Status$`, key)
	is_object(value)
	some name, _ in value
}

_association("Pending", name) := finding.progressing("AssociationPending", $"{name} is Pending")

_association("Failed", name) := finding.cause(events.explain(failure, ["AssociationError"])) if {
	failure := finding.degraded("AssociationFailed", $"{name} is Failed")
}

_association(word, name) := finding.unknown("AssociationUnknown", $"{name} is {word}") if {
	not word in {"", "Established", "Failed", "Pending"}
}

_colour("green") := finding.healthy("HealthGreen", _described("green"))

_colour("yellow") := finding.partial(finding.progressing("HealthYellow", _described("yellow")))

_colour("red") := finding.progressing("HealthRed", _described("red")) if {
	snapshot.age(field.text("metadata.creationTimestamp")) < 600
} else := finding.live(_red) if {
	_held
	not _unmanaged
} else := _red

_colour(word) := finding.unknown("HealthUnknown", _described(word)) if not word in {"", "green", "yellow", "red"}

_red := finding.down(finding.degraded("HealthRed", _described("red")))

_described(word) := $"health is {word}, with {field.number("status.availableNodes", 0)} nodes available"

_unmanaged if field.text(["metadata", "annotations", "eck.k8s.elastic.co/managed"]) == "false"

# Unlike an unmanaged object, one whose orchestration is paused still has its health measured.
_held if field.text(["metadata", "annotations", "eck.k8s.elastic.co/pause-orchestration"]) == "true"
