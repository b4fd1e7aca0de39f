# METADATA
# title: Datadog monitors, SLOs and dashboards
# description: >-
#   The object must exist in Datadog and its last sync must have succeeded. A monitor that is alerting is doing its
#   job, so that is only noted.
# related_resources:
#   - ref: https://github.com/DataDog/datadog-operator/blob/55db53165d173041aaf6d902fd3776d0b33bf811/api/datadoghq/v1alpha1/datadogmonitor_types.go
#   - ref: https://github.com/DataDog/datadog-operator/blob/55db53165d173041aaf6d902fd3776d0b33bf811/api/datadoghq/v1alpha1/datadogslo_types.go
#   - ref: https://github.com/DataDog/datadog-operator/blob/55db53165d173041aaf6d902fd3776d0b33bf811/internal/controller/datadogmonitor/controller.go
# custom:
#   project: Datadog operator
#   kinds:
#     datadoghq.com: [DatadogDashboard, DatadogGenericResource, DatadogMonitor, DatadogSLO]
package datadog.synced

import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle({_verdict | _verdict})

notes contains {"reason": "MonitorTriggered", "message": $"its state is {state}", "path": "status.monitorState"} if {
	state := field.text("status.monitorState")
	state in {"Alert", "Warn"}
}

_sync := finding.first_text([field.text("status.syncStatus"), field.text("status.monitorStateSyncStatus")])

_verdict := finding.from("Degraded", c) if {
	field.text("status.syncStatus") != "OK"
	c := condition.get("Error")
	c.status == "True"
} else := finding.at(finding.degraded("SyncFailed", _sync), "status") if {
	startswith(_sync, "error")
} else := finding.at(finding.healthy("Synced", $"its ID in Datadog is {id}"), "status.id") if {
	id := field.text("status.id")
	not id in {"", "0"}
}
