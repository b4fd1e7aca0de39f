# METADATA
# title: Installer, pruner and guard pods
# description: >-
#   The control plane's operators install each revision of a static pod with a pod that runs once, and keep those that
#   failed. Such a pod does not fail the run once a later one has taken over, or the revision is in place.
# related_resources:
#   - ref: https://github.com/openshift/library-go/blob/93ac9206ae34e602d6acf346826e3e99c22b1787/pkg/operator/staticpod/controller/installer/installer_controller.go
#   - ref: https://github.com/openshift/library-go/blob/93ac9206ae34e602d6acf346826e3e99c22b1787/pkg/operator/staticpod/controller/prune/prune_controller.go
#   - ref: https://github.com/openshift/library-go/blob/93ac9206ae34e602d6acf346826e3e99c22b1787/pkg/operator/staticpod/controller/guard/guard_controller.go
# custom:
#   project: OpenShift
#   checks:
#     core: [Pod]
package openshift.static_pods

import data.lib.edge
import data.lib.finding
import data.openshift.platform

superseded := {"label": $"earlier {_role} pod"} if {
	_role in {"installer", "pruner"}
	field.text("status.phase") == "Failed"
	_done_since(_attempt(input.name))
} else := {"label": "failed pod of an operator at rest"} if {
	# An Insights archive holds the pods that failed, and neither their Jobs nor the runs that succeeded.
	field.text("status.phase") == "Failed"
	field.has("metadata.ownerReferences.0")
	not snapshot.owner(input)
	platform.at_rest
}

# A guard only mirrors the readiness of the static pod on its node, for a PodDisruptionBudget to count.
edges contains edge.blocks(pod) if {
	_role == "guard"
	some pod in _static_pods
}

_role := field.text("metadata.labels.app") if startswith(input.namespace, "openshift-")

# The revision and the number of the retry, which sort in the order of the attempts.
_attempt(name) := [to_number(match[1]), to_number(finding.first_text([match[2], "0"]))] if {
	match := regex.find_all_string_submatch_n(`^(?:installer|revision-pruner)-([1-9]\d*)-(?:retry-(\d+)-)?`, name, 1)[0]
}

_done_since(attempt) if {
	some pod in _on_node({"app": _role})
	_attempt(pod.name) > attempt
}

_done_since([revision, _]) if {
	_role == "installer"
	some pod in _static_pods
	other.number(pod, "metadata.labels.revision", 0) >= revision
}

# An operator is Progressing until every node has the newest revision.
_done_since(_) if platform.at_rest

_static_pods := [pod | some pod in _on_node({}); other.has(pod, "metadata.labels.revision"); _is_static(pod)]

_is_static(pod) if other.has(pod, ["metadata", "annotations", "kubernetes.io/config.mirror"])

_on_node(labels) := snapshot.list({
	"group": "", "kind": "Pod", "labels": labels,
	"where": {"spec.nodeName": field.text("spec.nodeName")},
})
