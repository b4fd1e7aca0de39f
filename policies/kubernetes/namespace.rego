# METADATA
# title: Namespace
# description: Healthy when Active. Terminating is Progressing for ten minutes, and names what is left in it.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/controller/namespace/deletion/status_condition_utils.go
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/controller/namespace/deletion/namespaced_resources_deleter.go
# custom:
#   project: Kubernetes
#   kinds:
#     core: [Namespace]
#   reasons:
#     Terminating:
#       meaning: The namespace was deleted, and objects in it still hold finalizers.
#       next: Check the controllers that own those finalizers. Remove one by hand only if its controller is gone.
#     DiscoveryFailed:
#       meaning: An aggregated API does not answer, so the namespace's content cannot be listed and deleted.
#       next: Fix or delete the APIService that is not Available.
package kubernetes.namespace

import data.kubernetes.common
import data.lib.edge
import data.lib.finding
import data.lib.lifecycle

findings := {_terminating} | _failures if {
	_deleted
} else := {finding.healthy("Active", "active")} if {
	_phase == "Active"
} else := {lifecycle.no_status} if {
	_phase == ""
} else := {finding.at(finding.unknown("Unknown", $"status.phase is {_phase}"), "status.phase")}

edges contains edge.blocks(held) if {
	_deleted
	some held in snapshot.list({"kind": "*", "namespace": input.name, "has": "metadata.deletionTimestamp", "limit": 200})
}

edges contains edge.blocks({"group": "apiregistration.k8s.io", "kind": "APIService", "name": name}) if {
	condition.is("NamespaceDeletionDiscoveryFailure", "True")
	message := condition.get("NamespaceDeletionDiscoveryFailure").message
	some match in common.captures(`([a-z0-9.-]+)/(v[a-z0-9]+):`, message)
	name := $"{match[2]}.{match[1]}"
}

polarity := {"NamespaceContentRemaining": "negative", "NamespaceFinalizersRemaining": "negative"}

_phase := field.text("status.phase")

_deleted if _phase == "Terminating"

_deleted if lifecycle.deleting

_terminating := common.bounded(object.union(finding.progressing("Terminating", _remaining.text), {
	"path": _remaining.path,
	"since": field.text("metadata.deletionTimestamp"),
}))

default _remaining := {"text": "being deleted", "path": "status.phase"}

_remaining := condition.get("NamespaceFinalizersRemaining") if {
	condition.is("NamespaceFinalizersRemaining", "True")
} else := condition.get("NamespaceContentRemaining") if {
	condition.is("NamespaceContentRemaining", "True")
} else := condition.get("NamespaceDeletionContentFailure") if {
	condition.is("NamespaceDeletionContentFailure", "True")
}

_failures contains finding.from("Degraded", c) if {
	some name, c in condition.all("status.conditions")
	endswith(name, "Failure")
	c.status == "True"

	# The controller says this of any pod that outlasts its first estimate.
	not contains(c.text, "unexpected items still remain")
}
