# METADATA
# title: OpenKruise AdvancedCronJob
# description: >-
#   Healthy once the controller has taken up the schedule. Its status holds no outcomes, so each run is judged as a job.
# related_resources:
#   - ref: https://github.com/openkruise/kruise/blob/master/apis/apps/v1alpha1/advancedcronjob_types.go
# custom:
#   project: OpenKruise
#   kinds:
#     apps.kruise.io: [AdvancedCronJob]
package kruise.cronjob

import data.lib.finding
import data.lib.standard

findings := standard.judge_with({"paused": "spec.paused"}, _scheduled)

_scheduled contains finding.healthy("Scheduled", "the controller has taken up the schedule") if {
	some path in ["status.type", "status.lastScheduleTime"]
	field.text(path) != ""
}
