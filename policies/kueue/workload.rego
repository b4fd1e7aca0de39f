# METADATA
# title: Kueue Workload
# description: >-
#   A workload is Healthy once it is admitted or has succeeded. It waits while it is queued or evicted, and has
#   failed if it can never be admitted or Kueue has deactivated it.
# related_resources:
#   - ref: https://github.com/kubernetes-sigs/kueue/blob/ff69552e79ad21652c36caa97038382e55625cf7/apis/kueue/v1beta1/workload_types.go
#   - ref: https://github.com/kubernetes-sigs/kueue/blob/ff69552e79ad21652c36caa97038382e55625cf7/pkg/controller/core/workload_controller.go
# custom:
#   project: Kueue
#   kinds:
#     kueue.x-k8s.io: [Workload]
package kueue.workload

import data.lib.edge
import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle({_verdict})

requires contains {"group": input.group, "kind": "LocalQueue", "name": name, "path": "spec.queueName"} if {
	_verdict.status == "Degraded"
	name := field.text("spec.queueName")
	_verdict.message == $"LocalQueue {name} doesn't exist"
}

edges contains edge.explains({"group": input.group, "kind": "LocalQueue", "name": field.text("spec.queueName")}) if {
	field.text("spec.queueName") != ""
}

_verdict := finding.terminal(finding.from("Degraded", _true("Finished"))) if {
	regex.match(`Fail|Exceeded|Rejected`, _true("Finished").reason)
} else := finding.from("Healthy", _true("Finished")) if {
	_true("Finished")
} else := finding.from("Degraded", _true("Evicted")) if {
	startswith(_true("Evicted").reason, "DeactivatedDueTo")
	field.value("spec.active") == false
} else := finding.at(finding.suspended("Deactivated", "spec.active is false"), "spec.active") if {
	field.value("spec.active") == false
} else := finding.from("Progressing", _true("Evicted")) if {
	_true("Evicted")
} else := finding.from("Healthy", _true("Admitted")) if {
	_true("Admitted")
} else := finding.from("Degraded", condition.get("QuotaReserved")) if {
	condition.get("QuotaReserved").reason in {"Inadmissible", "Misconfigured"}
} else := finding.from("Progressing", c) if {
	c := condition.get("QuotaReserved")
} else := lifecycle.no_status

_true(name) := condition.get(name) if condition.is(name, "True")
