# METADATA
# title: PodDisruptionBudget
# description: >-
#   Healthy while as many pods are healthy as it asks for, even if that allows no disruption.
#   With no pods it is Suspended.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/controller/disruption/disruption.go
# custom:
#   project: Kubernetes
#   kinds:
#     policy: [PodDisruptionBudget]
#   context: [Pod]
#   reasons:
#     InsufficientPods:
#       meaning: Fewer pods are healthy than the budget asks for, so draining a node would hang.
#       next: Fix the pods, or lower the budget if it asks for more pods than there are.
#     SyncFailed:
#       meaning: The controller cannot work out how many pods there should be.
#       next: Use a whole number in minAvailable for pods whose owner has no scale subresource.
package kubernetes.budget

import data.kubernetes.common
import data.lib.edge
import data.lib.finding

findings := common.settle({_observed | _seen})

edges contains edge.blocks(pod) if {
	field.has("spec.selector")
	_healthy < _wanted
	some pod in snapshot.list({"group": "", "kind": "Pod", "selector": field.map("spec.selector"), "limit": 100})
}

edges contains edge.blocks(_orphan)

polarity := {"DisruptionAllowed": "neutral"}

# The API server writes zero counts before the controller has looked.
_seen if field.number("status.observedGeneration", 0) > 0

_seen if field.has("status.conditions")

_seen if _expected > 0

_healthy := field.number("status.currentHealthy", 0)

_wanted := field.number("status.desiredHealthy", 0)

_expected := field.number("status.expectedPods", 0)

_counts := $"{_healthy} healthy, {_wanted} required"

_failure := c if {
	condition.is("DisruptionAllowed", "False")
	c := condition.get("DisruptionAllowed")
	c.reason == "SyncFailed"
}

# In a rollout a pod may outlast its ReplicaSet by its grace period.
_orphan := {"group": "", "kind": "Pod", "name": match[1]} if {
	match := common.captures(`found no controllers for pod "([^"]+)"`, _failure.message)[0]
}

_observed := finding.at(finding.progressing("SyncFailed", _failure.text), _failure.path) if {
	other.has(_orphan, "metadata.deletionTimestamp")
} else := finding.stuck_after(finding.from("Progressing", _failure), "5m") if {
	_orphan
} else := finding.live(finding.from("Degraded", _failure)) if {
	_failure
} else := finding.healthy("SufficientPods", _counts) if {
	_healthy >= _wanted
} else := finding.at(finding.suspended("NoPods", "it selects no pods"), "status.expectedPods") if {
	_expected == 0
} else := common.bounded(object.union(finding.progressing("InsufficientPods", _counts), {
	"path": "status.currentHealthy",
	"impact": "partial",
	"since": _short_since,
}))

default _short_since := ""

# A budget without headroom never allows a disruption, so its condition does not date the shortfall.
_short_since := condition.get("DisruptionAllowed").since if _expected != _wanted
