# METADATA
# description: What the checks for a service mesh's proxy share.
package kubernetes.mesh

namespace := {"group": "", "kind": "Namespace", "name": input.namespace}

# The note on a running pod without this container. A pod on the host's network cannot be meshed.
unmeshed(mesh, container) := {"reason": "ProxyNotInjected", "message": message, "path": "spec.containers"} if {
	field.text("status.phase") == "Running"
	not field.flag("spec.hostNetwork")
	not field.has("metadata.deletionTimestamp")
	names := {c.name | some list in ["containers", "initContainers"]; some c in field.list(["spec", list])}
	not container in names
	message := $"it has no {container} container although {mesh} should inject its proxy, so it is outside the mesh"
}
