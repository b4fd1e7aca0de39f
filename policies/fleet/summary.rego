# METADATA
# title: Fleet repositories, bundles and clusters
# description: >-
#   Ready must be True. While it only counts deployments that are pending, not ready or modified, it is Progressing; one
#   that could not be applied is Degraded, and so is an error in reading the source.
# related_resources:
#   - ref: https://github.com/rancher/fleet/blob/3b2c622ce176b11644abc7fb768f87c3ffb5a3ab/pkg/apis/fleet.cattle.io/v1alpha1/gitrepo_types.go
#   - ref: https://github.com/rancher/fleet/blob/3b2c622ce176b11644abc7fb768f87c3ffb5a3ab/pkg/apis/fleet.cattle.io/v1alpha1/bundle_types.go
#   - ref: https://github.com/rancher/fleet/blob/3b2c622ce176b11644abc7fb768f87c3ffb5a3ab/pkg/apis/fleet.cattle.io/v1alpha1/cluster_types.go
#   - ref: https://github.com/rancher/fleet/blob/3b2c622ce176b11644abc7fb768f87c3ffb5a3ab/internal/cmd/controller/summary/summary.go
# custom:
#   project: Rancher Fleet
#   context: [Bundle.fleet.cattle.io, BundleDeployment.fleet.cattle.io]
#   kinds:
#     fleet.cattle.io: [Bundle, Cluster, ClusterGroup, GitRepo, HelmOp]
#   no_health:
#     fleet.cattle.io:
#       - BundleNamespaceMapping
#       - ClusterRegistration
#       - ClusterRegistrationToken
#       - Content
#       - GitRepoRestriction
#       - Policy
#       - Schedule
#   reasons:
#     IntervalMissed:
#       meaning: Fleet no longer polls the repository, so new commits are not deployed.
#       next: Read the log of the gitjob controller.
#     AgentSilent:
#       meaning: The cluster no longer reports, so its status is out of date and it gets no changes.
#       next: Check that the cluster is up, and read the log of its fleet-agent.
package fleet.summary

import data.lib.edge
import data.lib.finding
import data.lib.lifecycle
import data.lib.schedule
import data.lib.standard

findings := standard.judge_with(
	{"good": ["Accepted", "GitPolling", "Polled", "Processed"], "bad": ["Stalled"], "paused": "spec.paused"},
	union({{_readiness}, _pending, _stopped}),
)

edges contains edge.blocks(bundle) if {
	label := {"GitRepo": "fleet.cattle.io/repo-name", "HelmOp": "fleet.cattle.io/fleet-helm-name"}[input.kind]
	some bundle in snapshot.list({
		"group": input.group,
		"kind": "Bundle",
		"namespace": input.namespace,
		"labels": {label: input.name},
	})
}

edges contains edge.blocks(deployment) if {
	keys := {"Bundle": ["bundle-name", "bundle-namespace"], "Cluster": ["cluster", "cluster-namespace"]}[input.kind]
	some deployment in snapshot.list({
		"group": input.group,
		"kind": "BundleDeployment",
		"namespace": "*",
		"labels": {$"fleet.cattle.io/{keys[0]}": input.name, $"fleet.cattle.io/{keys[1]}": input.namespace},
	})
}

_ready := condition.get("Ready")

# Ready has no reason of its own: its message lists states and counts, as in NotReady(1).
_readiness := lifecycle.no_status if {
	not _ready
} else := finding.from("Healthy", _ready) if {
	_ready.status == "True"
} else := object.union(finding.from("Degraded", _ready), {"reason": "ErrApplied"}) if {
	contains(_ready.message, "ErrApplied(")
	not contains(_ready.message, "dependent bundle(s) are not ready")
} else := finding.from("Degraded", _ready) if {
	_ready.reason == "Error"
	not regex.match(`[A-Za-z]\([0-9]+\) \[`, _ready.message)
} else := finding.from("Progressing", _ready)

_pending contains finding.at(finding.progressing(state, message), "status.display.state") if {
	some state, message in {"GitUpdating": "a commit is being read", "WaitCheckIn": "its agent has not checked in"}
	field.text("status.display.state") == state
}

_stopped contains finding.at(schedule.lapsed(interval, field.text(path)), path) if {
	input.kind == "GitRepo"
	not field.flag("spec.disablePolling")
	path := "status.lastPollingTriggered"
	interval := finding.first_text([field.text("spec.pollingInterval"), "15s"])
}

# An agent checks in every quarter of an hour, unless Fleet's own settings say otherwise.
_stopped contains object.union(lapse, {"reason": "AgentSilent", "message": message, "path": path}) if {
	input.kind == "Cluster"
	path := "status.agent.lastSeen"
	seen := field.text(path)
	lapse := schedule.lapsed("1h", seen)
	message := $"its agent last checked in at {seen}"
}
