# METADATA
# title: Work that was done again
# description: >-
#   Whoever starts a bare pod or a Job may also retry it. The failed one does not fail the run once a later one with the
#   same owner, containers and volumes has succeeded.
# related_resources:
#   - ref: https://kubernetes.io/docs/concepts/workloads/controllers/job/#bare-pods
# custom:
#   project: Kubernetes
#   checks:
#     core: [Pod]
#     batch: [Job]
package kubernetes.retries

import data.lib.runs

superseded := {"label": $"{input.kind} whose work a later one has done"} if {
	_failed
	some later in runs.later({
		"limit": 100,
		"where": object.union(_success[input.kind], {$"{_spec}.containers.*.name": field.text($"{_spec}.containers.0.name")}),
	})
	_work(later) == _work(snapshot.get(input))
	_same_place(later)
}

# A controller's own pods are judged by what it made of their failure.
_failed if {
	input.kind == "Pod"
	field.text("status.phase") == "Failed"
	field.list("metadata.ownerReferences") == []
}

_failed if {
	input.kind == "Job"
	condition.is("Failed", "True")
}

_success := {"Pod": {"status.phase": "Succeeded"}, "Job": {"status.conditions.*.type": "Complete"}}

_spec := {"Pod": "spec", "Job": "spec.template.spec"}[input.kind]

# Admission gives each pod a volume of its own for the service account's token.
_work(ref) := [
	other.text(ref, "metadata.ownerReferences.0.name"),
	[object.remove(c, ["volumeMounts", "resources"]) | some c in other.list(ref, $"{_spec}.containers")],
	{volume | some volume in other.list(ref, $"{_spec}.volumes"); not _is_token(volume)},
]

_is_token(volume) if regex.match(`^kube-api-access-|-token-[a-z0-9]{5}$`, volume.name)

# Work on a host's files is done only on that host.
_same_place(_) if not field.any($"{_spec}.volumes.*.hostPath")

_same_place(ref) if {
	every key in ["nodeName", "nodeSelector", "affinity"] {
		{value | value := other.value(ref, $"{_spec}.{key}")} == {value | value := field.value($"{_spec}.{key}")}
	}
}
