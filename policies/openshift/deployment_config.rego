# METADATA
# title: DeploymentConfig
# description: >-
#   The latest rollout must have finished, with the wanted pods available. Pods that are all unavailable while the
#   next rollout has not even begun are a failure.
# related_resources:
#   - ref: https://github.com/openshift/api/blob/2a3d73913b5a7caec4c57d5c3d04f51106ec4da3/apps/v1/types.go
#   - ref: https://github.com/openshift/api/blob/2a3d73913b5a7caec4c57d5c3d04f51106ec4da3/apps/v1/consts.go
# custom:
#   project: OpenShift
#   kinds:
#     apps.openshift.io: [DeploymentConfig]
package openshift.deployment_config

import data.lib.counts
import data.lib.finding
import data.lib.standard

findings := standard.judge_with({"good": ["Progressing"], "bad": ["ReplicaFailure"]}, _own)

# A test deployment is scaled to zero once it has rolled out.
_wanted := 0 if {
	field.flag("spec.test")
} else := field.number("spec.replicas", 1)

_available := counts.at("status.availableReplicas", _wanted, "available")

_own contains counts.judge("Available", "ReplicasUnavailable", _available) if field.map("status") != {}

_own contains finding.headline(finding.from("Progressing", c)) if {
	c := condition.get("Progressing")
	c.status == "True"
	c.reason != "NewReplicationControllerAvailable"
}

_own contains finding.down(finding.live(finding.from("Degraded", c))) if {
	condition.is("Progressing", "Unknown")
	field.number("status.replicas", 0) > 0
	_available.have == 0
	_wanted > 0
	c := condition.get("Available")
	c.status == "False"
}

_own contains finding.at(finding.suspended("Paused", "spec.paused is set"), "spec.paused") if field.flag("spec.paused")

_own contains finding.down(finding.live(counts.short("ReplicasUnavailable", _available))) if {
	field.flag("spec.paused")
	field.number("status.replicas", 0) > 0
	_available.have == 0
}
