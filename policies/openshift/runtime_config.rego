# METADATA
# title: KubeletConfig and ContainerRuntimeConfig
# description: The conditions are a history of attempts, so the last one decides.
# related_resources:
#   - ref: https://github.com/openshift/api/blob/master/machineconfiguration/v1/types.go
#   - ref: https://github.com/openshift/machine-config-operator/blob/main/pkg/controller/kubelet-config/helpers.go
# custom:
#   project: OpenShift
#   kinds:
#     machineconfiguration.openshift.io: [ContainerRuntimeConfig, KubeletConfig]
package openshift.runtime_config

import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle(_last)

_last contains finding.from("Degraded", _attempt) if _failed

_last contains finding.from("Healthy", _attempt) if {
	_attempt.type in {"Success", "Accepted"}
	_attempt.status == "True"
}

_attempt := condition.get(field.text($"status.conditions.{count(field.list("status.conditions")) - 1}.type")) if {
	field.list("status.conditions") != []
}

_failed if _attempt.type == "Failure"

_failed if _attempt.status == "False"
