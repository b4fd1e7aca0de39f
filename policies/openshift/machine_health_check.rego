# METADATA
# title: OpenShift MachineHealthCheck
# description: It fails when so many machines are unhealthy that it may no longer replace them.
# related_resources:
#   - ref: https://github.com/openshift/api/blob/master/machine/v1beta1/types_machinehealthcheck.go
# custom:
#   project: OpenShift
#   kinds:
#     machine.openshift.io: [MachineHealthCheck]
package openshift.machine_health_check

import data.lib.finding
import data.lib.standard

findings := standard.judge_with({"ready": ["RemediationAllowed"]}, _paused)

_paused contains finding.at(finding.suspended("Paused", "the paused annotation is set"), path) if {
	path := ["metadata", "annotations", "cluster.x-k8s.io/paused"]
	field.has(path)
}
