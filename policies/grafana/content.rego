# METADATA
# title: Dashboards, data sources, folders and alerting
# description: >-
#   The kind's Synchronized condition must be True. Matching no instance is a wait only while the dump has one that is
#   not ready. Releases without conditions are judged by their last sync and message.
# related_resources:
#   - ref: https://github.com/grafana/grafana-operator/blob/60d3ebd2b21a7736970cac8964aa71f7a4ac2ecc/controllers/controller_shared.go
#   - ref: https://github.com/grafana/grafana-operator/blob/60d3ebd2b21a7736970cac8964aa71f7a4ac2ecc/controllers/datasource_controller.go
# custom:
#   project: Grafana operator
#   context: [Grafana.grafana.integreatly.org]
#   kinds:
#     grafana.integreatly.org:
#       - GrafanaAlertRuleGroup
#       - GrafanaContactPoint
#       - GrafanaDashboard
#       - GrafanaDatasource
#       - GrafanaFolder
#       - GrafanaLibraryPanel
#       - GrafanaManifest
#       - GrafanaMuteTiming
#       - GrafanaNotificationPolicy
#       - GrafanaNotificationTemplate
#       - GrafanaServiceAccount
#   reasons:
#     IntervalMissed:
#       meaning: The operator no longer applies it, so a Grafana that restarts may lose it.
#       next: Check that the operator runs and watches this namespace.
#     EmptyAPIReply:
#       meaning: No ready Grafana matches spec.instanceSelector.
#       next: >-
#         Compare the selector with the labels of the instance. One in another namespace needs
#         allowCrossNamespaceImport.
package grafana.content

import data.lib.edge
import data.lib.finding
import data.lib.schedule
import data.lib.standard

findings := standard.judge_with(_convention, _own)

edges contains edge.blocks(instance) if some instance in _unready

polarity[name] := "negative" if some name in _convention.bad

_convention := {
	"ready": [name | some name, _ in _conditions; endswith(name, "Synchronized")],
	"bad": ["InvalidSpec", "NoMatchingFolder", "NoMatchingInstance", "NotificationPolicyLoopDetected"],
	"waiting": ["EmptyAPIReply" | count(_unready) > 0],
	"paused": "spec.suspend",
}

_conditions := condition.all("status.conditions")

# The operator passes over instances that are not ready, as if they did not match.
_unready contains instance if {
	_unmatched
	some instance in snapshot.list({
		"group": input.group,
		"kind": "Grafana",
		"namespace": _scope,
		"selector": field.map("spec.instanceSelector"),
	})
	other.text(instance, "status.stageStatus") != "success"
}

_scope := "*" if {
	field.flag("spec.allowCrossNamespaceImport")
} else := input.namespace

_unmatched if condition.is("NoMatchingInstance", "True")

_unmatched if field.flag("status.NoMatchingInstances")

_own contains finding.at(_without_conditions, "status") if _conditions == {}

_own contains finding.at(schedule.lapsed(field.text("spec.resyncPeriod"), field.text(path)), path) if {
	path := "status.lastResync"
}

_without_conditions := finding.progressing("NoMatchingInstance", "no matching instance is ready") if {
	count(_unready) > 0
} else := finding.degraded("NoMatchingInstance", "no instance matches the selector") if {
	_unmatched
} else := finding.degraded("ApplyFailed", field.text("status.lastMessage")) if {
	field.text("status.lastMessage") != ""
} else := finding.healthy("Applied", "applied to its instances") if {
	finding.first_text([field.text("status.hash"), field.text("status.uid")]) != ""
}
