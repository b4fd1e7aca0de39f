# METADATA
# title: JobSet
# description: Like a Job, it is Progressing until it has completed or failed.
# related_resources:
#   - ref: https://github.com/kubernetes-sigs/jobset/blob/08dfbdfd682714a9ab929633eca8dc95315187e7/api/jobset/v1alpha2/jobset_types.go
# custom:
#   project: JobSet
#   kinds:
#     jobset.x-k8s.io: [JobSet]
package jobset.jobset

import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle({_verdict})

_verdict := finding.terminal(finding.from("Degraded", condition.get("Failed"))) if {
	condition.is("Failed", "True")
} else := finding.from("Healthy", condition.get("Completed")) if {
	condition.is("Completed", "True")
} else := finding.at(finding.suspended("Suspended", "spec.suspend is set"), "spec.suspend") if {
	field.flag("spec.suspend")
} else := finding.progressing("Running", $"running, after {field.number("status.restarts", 0)} restarts") if {
	field.has("status")
} else := lifecycle.no_status
