# METADATA
# description: Finds the objects that the spec names and that a failure says are not found.
package fallback.absent

import data.lib.absence

requirements(found) := {absence.requirement(reference.target, f.message, reference.path) |
	some f in found
	f.status == "Degraded"
	contains(f.message, "\" not found")
	some reference in _references
}

# A reference has a kind beside its name, or stands at a key that says the kind, as secretRef and configMapName do.
_references contains {"target": _target(kind, holder, holder.name), "path": array.concat(["spec"], path)} if {
	walk(field.value("spec"), [path, holder])
	is_string(holder.name)
	kind := _kind(holder, path)
}

_references contains {"target": _target(_kind_at(key), holder, name), "path": array.flatten(["spec", path, key])} if {
	walk(field.value("spec"), [path, holder])
	is_object(holder)
	some key, name in holder
	is_string(name)
}

_kind(holder, _) := object.filter(holder, ["apiVersion", "group", "kind"]) if {
	is_string(holder.kind)
	every value in object.filter(holder, ["apiVersion", "group"]) {
		is_string(value)
	}
}

_kind(holder, path) := _kind_at(keys[count(keys) - 1]) if {
	not holder.kind
	keys := [key | some key in path; is_string(key)]
}

_kind_at(key) := {"group": "", "kind": "Secret"} if {
	regex.match(`(?i)secrets?(key)?(refs?|name)?$`, key)
} else := {"group": "", "kind": "ConfigMap"} if {
	regex.match(`(?i)configmaps?(key)?(refs?|name)?$`, key)
}

# The message does not say where the controller looked, so a cluster-scoped object must name the namespace.
_target(kind, holder, name) := object.union(kind, {"name": name, "namespace": namespace}) if {
	namespace := object.get(holder, "namespace", input.namespace)
	is_string(namespace)
	namespace != ""
	not startswith(kind.kind, "Cluster")
}
