# METADATA
# title: Pod held open by its proxy
# description: >-
#   A pod that should run to completion cannot, once its own containers have ended and only a proxy or an injected
#   container runs on. It is Degraded after five minutes of that.
# related_resources:
#   - ref: https://kubernetes.io/docs/concepts/workloads/pods/sidecar-containers/
# custom:
#   project: Kubernetes
#   checks:
#     core: [Pod]
#   reasons:
#     HeldByProxy:
#       meaning: The work is over, but a sidecar never exits, so neither the pod nor its Job completes.
#       next: >-
#         Run the sidecar as an init container with restartPolicy Always, switch injection off for this Job,
#         or have the work tell the sidecar to quit.
package kubernetes.pod_held

import data.lib.finding

findings contains finding.cause(finding.stuck_after(finding.since(held, max(_ended)), "5m")) if {
	field.any("status.containerStatuses.*.state.terminated")
	field.text("spec.restartPolicy") in {"Never", "OnFailure"}
	field.text("status.phase") == "Running"
	not field.has("metadata.deletionTimestamp")
	_ended != set()
	_left != set()
	every name in _left {
		_is_sidecar(name)
	}
	message := $"its work has ended, but the proxy or sidecar {concat(", ", _left)} keeps running"
	held := finding.at(finding.progressing("HeldByProxy", message), "status.containerStatuses")
}

_statuses := [c | some c in field.list("status.containerStatuses"); is_string(c.name)]

_ended contains c.state.terminated.finishedAt if {
	some c in _statuses
	_is_over(c)
	not _is_sidecar(c.name)
	is_string(c.state.terminated.finishedAt)
}

_left contains c.name if {
	some c in _statuses
	not _is_over(c)
}

_is_over(c) if c.state.terminated.exitCode == 0

_is_over(c) if {
	c.state.terminated
	field.text("spec.restartPolicy") == "Never"
}

_is_sidecar(name) if regex.match(`(-|sql)proxy$|^envoy$|-sidecar$|^(consul-dataplane|daprd|vault-agent)$`, name)

_is_sidecar(name) if {
	job := snapshot.owner(input)
	job.kind == "Job"
	own := {c.name | some c in other.list(job, "spec.template.spec.containers")}
	own != set()
	not name in own
}
