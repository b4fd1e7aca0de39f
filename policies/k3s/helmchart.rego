# METADATA
# title: k3s HelmChart
# description: >-
#   The controller only starts a Job that runs Helm, so that Job decides. If the dump lacks it, the chart is Unchecked.
# related_resources:
#   - ref: https://github.com/k3s-io/helm-controller/blob/v0.17.11/pkg/apis/helm.cattle.io/v1/types.go
#   - ref: https://github.com/k3s-io/helm-controller/blob/v0.17.11/pkg/controllers/chart/chart.go
# custom:
#   project: k3s
#   kinds:
#     helm.cattle.io: [HelmChart]
#   no_health:
#     helm.cattle.io: [HelmChartConfig]
#   context: [Job.batch]
package k3s.helmchart

import data.lib.edge
import data.lib.finding
import data.lib.lifecycle
import data.lib.standard

findings := standard.judge_with({"bad": ["Failed"]}, {_install})

edges contains edge.blocks(_job)

_install := finding.unchecked("Unmanaged", "the controller is told to leave this chart alone") if {
	field.has(["metadata", "annotations", "helmcharts.helm.cattle.io/unmanaged"])
} else := lifecycle.no_status if {
	_job_name == ""
} else := finding.unchecked("JobNotInDump", $"the outcome is in Job {_job_name}, which is not in the dump") if {
	not _job
} else := finding.at(finding.healthy("Installed", $"Job {_job_name} has completed"), "status.jobName") if {
	other.condition(_job, "Complete").status == "True"
} else := finding.at(finding.progressing("Installing", $"Job {_job_name} has not completed"), "status.jobName")

_job_name := field.text("status.jobName")

_job := snapshot.get({"group": "batch", "kind": "Job", "name": _job_name}) if _job_name != ""
