# METADATA
# title: RayCronJob
# description: >-
#   Degraded if it has plainly missed its schedule. Its status holds no outcomes, so each run is judged as a job.
# related_resources:
#   - ref: https://github.com/ray-project/kuberay/blob/feeaf72facab4881ba2b179248bb67315634e229/ray-operator/controllers/ray/raycronjob_controller.go
# custom:
#   project: KubeRay
#   checks:
#     ray.io: [RayCronJob]
#   reasons:
#     ScheduleMissed:
#       meaning: Runs were due, and none has started.
#       next: Check that the operator runs with the feature gate RayCronJob, and read the object's Events.
package kuberay.cron

import data.lib.finding
import data.lib.schedule

findings contains finding.at(missed, "status.lastScheduleTime") if {
	not field.flag("spec.suspend")
	last := finding.first_text([field.text("status.lastScheduleTime"), field.text("metadata.creationTimestamp")])
	missed := schedule.missed(field.text("spec.schedule"), field.text("spec.timeZone"), last)
}
