# METADATA
# title: Prometheus, Alertmanager and Thanos Ruler
# description: >-
#   Available and Reconciled must be True. Pods that are not ready or not updated are Progressing. No pod ready is
#   Degraded, also when paused, except in the first ten minutes of a creation or a restart.
# related_resources:
#   - ref: https://github.com/prometheus-operator/prometheus-operator/blob/v0.92.1/pkg/apis/monitoring/v1/types.go
#   - ref: https://github.com/prometheus-operator/prometheus-operator/blob/v0.92.1/pkg/operator/statefulset_reporter.go
# custom:
#   project: Prometheus Operator
#   kinds:
#     monitoring.coreos.com: [Alertmanager, Prometheus, PrometheusAgent, ThanosRuler]
#   context: [StatefulSet.apps]
#   reasons:
#     NoPodReady:
#       meaning: No pod of at least one shard is ready.
#       next: The message says what each pod waits for.
#     SomePodsNotReady:
#       meaning: It serves with fewer pods than its spec asks for.
#       next: Wait for the rollout, or look at the pods that the message names.
package prometheus.workload

import data.lib.counts
import data.lib.finding
import data.lib.lifecycle
import data.lib.standard

findings := standard.judge_with({"good": ["Reconciled"], "paused": "spec.paused"}, _availability)

notes contains finding.note(c) if {
	c := condition.get("Reconciled")
	c.status == "True"
	c.message != ""
}

_availability contains finding.headline(_available(condition.get("Available")))

_availability contains lifecycle.behind(c.observedGeneration, c.path) if {
	c := condition.get("Reconciled")
	c.stale
}

# Available stays True until the first old pod is taken down.
_availability contains counts.short("Updating", updated) if {
	condition.is("Available", "True")
	field.has("status.updatedReplicas")
	field.text("spec.updateStrategy.type") != "OnDelete"
	updated := counts.at("status.updatedReplicas", field.number("status.replicas", 0), "pods updated")
}

# The status of Available has a fourth value, Degraded, which every rolling update passes through.
_available(c) := finding.live(finding.down(finding.from("Degraded", c))) if {
	field.flag("spec.paused")
	contains(c.reason, "NoPodReady")
} else := lifecycle.behind(c.observedGeneration, c.path) if {
	c.stale
} else := finding.from("Healthy", c) if {
	c.status == "True"
} else := finding.partial(finding.from("Progressing", c)) if {
	c.status == "Degraded"
} else := finding.down(finding.from("Degraded", c)) if {
	c.status == "False"
	not _starting
} else := finding.stuck_after(finding.from("Progressing", c), "10m") if {
	c.status == "False"
} else := finding.from("Progressing", c)

_starting if snapshot.age(field.text("metadata.creationTimestamp")) < 600

# An update of a single replica leaves no pod ready. A pod that has failed fails its StatefulSet, and so this object.
_starting if {
	some owned in snapshot.owned(input)
	owned.kind == "StatefulSet"
	other.text(owned, "status.currentRevision") != other.text(owned, "status.updateRevision")
}

# Without the StatefulSet, the counts tell a restart: the old pod is going, or the new one is being set up.
_starting if {
	snapshot.age(condition.get("Available").since) < 120
	field.number("spec.replicas", 1) == 1
	_being_replaced
}

# The operator recreates the StatefulSet when an immutable field changes.
_starting if condition.get("Available").reason == "StatefulSetNotFound"

_being_replaced if field.number("status.updatedReplicas", 1) == 0

_being_replaced if contains(condition.get("Available").message, "containers with incomplete status")
