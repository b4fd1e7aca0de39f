# METADATA
# description: The Cluster that an object belongs to, the pauses that reach it, and the references that it holds.
# related_resources:
#   - ref: https://github.com/kubernetes-sigs/cluster-api/blob/v1.14.0/util/paused/paused.go
package clusterapi.family

import data.clusterapi.styles
import data.lib.finding
import data.lib.lifecycle

cluster := snapshot.get(input) if {
	input.group == "cluster.x-k8s.io"
	input.kind == "Cluster"
} else := named if {
	named := [found | some name in _cluster_names; found := _core("Cluster", name)][0]
} else := _referrers[0]

# Whether the Cluster's control plane has ever answered. None of these markers is taken back.
initialised(ref) if other.flag(ref, "status.initialization.controlPlaneInitialized")

initialised(ref) if other.flag(ref, "status.controlPlaneInitialized")

initialised(ref) if {
	some path in ["status.conditions", "status.v1beta2.conditions"]
	other.conditions(ref, path).ControlPlaneInitialized.status == "True"
}

cluster_is_new if {
	cluster
	not initialised(cluster)
}

paused := finding.at(finding.suspended("Paused", "the cluster.x-k8s.io/paused annotation is set"), path) if {
	field.has(["metadata", "annotations", "cluster.x-k8s.io/paused"])
	path := "metadata.annotations"
} else := finding.at(finding.suspended("Paused", "spec.paused is set"), "spec.paused") if {
	cluster.kind == input.kind
	field.flag("spec.paused")
} else := finding.suspended("Paused", $"Cluster {cluster.name} is paused") if {
	other.flag(cluster, "spec.paused")
} else := finding.from("Suspended", _paused_condition) if {
	not cluster
	_may_be_the_cluster(_paused_condition.message)
}

# Ending a pause need not change the generation, and status stays frozen until the controller runs again.
resuming := finding.at(finding.progressing("Resuming", message), _paused_condition.path) if {
	not paused
	message := "the pause has ended, and the controller has not looked since"
}

# A paused MachineDeployment keeps its Machines outdated on purpose.
rollout_held if {
	input.kind == "MachineDeployment"
	field.flag("spec.paused")
}

rollout_held if other.flag(_core("MachineDeployment", label("deployment-name")), "spec.paused")

label(name) := field.text(["metadata", "labels", $"cluster.x-k8s.io/{name}"])

# An entry for `requires`, for the reference at a path that the condition says does not exist.
absent(path, c) := object.union(target, {"message": c.text, "path": path}) if {
	not c.stale
	not paused
	not lifecycle.deleting
	target := reference(path)
	regex.match($"\\b{target.kind}( and \\w+)? do(es)? not exist", c.text)
}

machines(labels) := snapshot.list({"group": "cluster.x-k8s.io", "kind": "Machine", "labels": labels})

# The target of the reference at a path: v1beta1 gives an apiVersion and a namespace, v1beta2 an apiGroup.
reference(path) := {key: text | some key, text in parts; text != ""} if {
	parts := {
		"group": finding.first_text([field.text($"{path}.apiGroup"), split(field.text($"{path}.apiVersion"), "/")[0]]),
		"kind": field.text($"{path}.kind"),
		"namespace": field.text($"{path}.namespace"),
		"name": field.text($"{path}.name"),
	}
	parts.kind != ""
	parts.name != ""
}

_core(kind, name) := snapshot.get({"group": "cluster.x-k8s.io", "kind": kind, "name": name}) if name != ""

_cluster_names := array.concat([field.text("spec.clusterName"), label("cluster-name")], [owner.name |
	some owner in field.list("metadata.ownerReferences")
	is_object(owner)
	owner.kind == "Cluster"
	is_string(owner.name)
])

# A Cluster that was created paused has not yet marked what it refers to.
_referrers := [found |
	some path in ["spec.controlPlaneRef", "spec.infrastructureRef"]
	where := {concat(".", [path, "kind"]): input.kind, concat(".", [path, "name"]): input.name}
	some found in snapshot.list({"group": "cluster.x-k8s.io", "kind": "Cluster", "where": where})
]

_paused_condition := c if {
	c := object.union(styles.old, styles.new).Paused
	c.status == "True"
}

_may_be_the_cluster(message) if contains(message, "spec.paused")

_may_be_the_cluster(message) if not contains(message, "annotation")
