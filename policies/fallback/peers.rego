# METADATA
# description: What the snapshot shows about the kind, through its CRD and its other objects.
package fallback.peers

import data.fallback.subject
import data.lib.polarity

# The types of the conditions that the CRD prints as the object's health.
printed_conditions contains match[1] if {
	some path in _health_columns
	some match in regex.find_all_string_submatch_n(`^\.status\.conditions\[\?\(@\.type ?== ?['"](.+?)['"]\)\]`, path, 1)
}

# The paths of the plain fields that it prints as the object's health.
printed_fields contains split(trim_prefix(path, "."), ".") if {
	some path in _health_columns
	regex.match(`^\.status(\.\w+)+$`, path)
}

# The status subresource proves nothing, since scaffolding adds it to every kind; a health column does.
reports_health if _health_columns != set()

reports_health if {
	_some({"has": "status"})
	some key in ["phase", "state", "status", "ready", "health", "readyReplicas", "parents", "ancestors"]
	_some({"has": ["status", key]})
}

# Some kinds have conditions only while something is wrong.
reports_health if {
	some peer in _others({"has": "status.conditions"})
	some c in other.value(peer, "status.conditions")
	polarity.sense(subject.text(c.type)) == "success"
}

reports_ready if _some({"where": {"status.conditions.*.type": "Ready", "status.conditions.*.status": "True"}})

# Without the subresource, every write of the status also advances the generation.
lacks_subresource if {
	_definition
	every version in _versions {
		not version.subresources.status
	}
}

# Collection notes this from the CRD's schema, which a snapshot does not keep.
# An old object without one speaks against it.
may_have_status if {
	other.text(_definition, ["metadata", "annotations", "condcheck.io/status-defined"]) == "true"
	every peer in snapshot.list({"group": input.group, "kind": input.kind, "namespace": "*", "limit": 20}) {
		not _old_without_status(peer)
	}
}

_old_without_status(peer) if {
	not other.has(peer, "status")
	snapshot.age(other.text(peer, "metadata.creationTimestamp")) >= 900
}

configuration_only if {
	lacks_subresource
	not _some({"has": "status"})
	subject.status == {}
}

_some(query) if _others(query) != []

_others(query) := [peer |
	of_kind := {"group": input.group, "kind": input.kind, "namespace": "*", "limit": 2}
	some peer in snapshot.list(object.union(query, of_kind))
	[peer.namespace, peer.name] != [input.namespace, input.name]
]

_definition := snapshot.list({
	"group": "apiextensions.k8s.io",
	"kind": "CustomResourceDefinition",
	"namespace": "*",
	"where": {"spec.group": input.group, "spec.names.kind": input.kind},
	"limit": 1,
})[0]

# A v1beta1 CRD may state columns and subresources once, for all versions.
_versions contains other.value(_definition, "spec")

_versions contains version if {
	some version in other.value(_definition, "spec.versions")
	endswith(input.apiVersion, $"/{version.name}")
}

_health_columns contains path if {
	some version in _versions
	some column in version.additionalPrinterColumns
	is_string(column.name)
	lower(column.name) in {"available", "health", "healthy", "phase", "ready", "state", "status"}
	some key in ["jsonPath", "JSONPath"]
	path := column[key]
	is_string(path)
	startswith(path, ".status")
}
