# METADATA
# title: Helm release
# description: >-
#   The newest revision of the release that --helm-release names, which condcheck records as an object.
#   It is Healthy once Helm has deployed it. Its objects and hooks are judged by their own policies.
# related_resources:
#   - ref: https://github.com/helm/helm/blob/v3.19.0/pkg/release/status.go
# custom:
#   project: Helm
#   kinds:
#     helm.sh: [Release]
#   reasons:
#     ReleaseFailed:
#       meaning: Helm could not finish the install, upgrade or rollback, so the cluster may hold parts of two revisions.
#       next: Fix the cause and run `helm upgrade` again, or go back with `helm rollback`.
#     ReleasePending:
#       meaning: Helm is still at work on this revision, or was killed while it was.
#       next: If no helm is running, `helm rollback` frees the release for the next upgrade.
#     ReleaseUninstalled:
#       meaning: The release was uninstalled, and only its history is left.
#       next: Install it again, or check the release's name and namespace.
package helm.collected

import data.lib.edge
import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle({finding.at(_observed, "status.phase") | _phase != ""})

notes contains {"reason": "RolledBack", "message": message, "path": "status.description"} if {
	_phase == "deployed"
	startswith(field.text("status.description"), "Rollback to ")
	message := $"what runs is an earlier revision, and not the last upgrade: {_account}"
}

edges contains edge.explains(member) if {
	_phase != "deployed"
	some member in field.list("status.resources")
}

_phase := field.text("status.phase")

_account := $"revision {field.text("status.revision")} is {_phase}: {field.text("status.description")}"

_observed := finding.healthy("Deployed", _account) if {
	_phase == "deployed"
} else := finding.terminal(finding.degraded("ReleaseFailed", _account)) if {
	_phase == "failed"
} else := finding.terminal(finding.degraded("ReleaseUninstalled", _account)) if {
	_phase in {"uninstalled", "uninstalling"}
} else := finding.since(finding.progressing("ReleasePending", _account), field.text("status.lastDeployed")) if {
	startswith(_phase, "pending-")
} else := finding.unknown("ReleaseUnknown", _account)
