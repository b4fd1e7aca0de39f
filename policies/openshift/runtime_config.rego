# METADATA
# title: KubeletConfig and ContainerRuntimeConfig
# description: The conditions are a history of attempts, so the latest decides. Within one second, a failure does.
# related_resources:
#   - ref: https://github.com/openshift/api/blob/2a3d73913b5a7caec4c57d5c3d04f51106ec4da3/machineconfiguration/v1/types.go
#   - ref: https://github.com/openshift/machine-config-operator/blob/8273d159f59b288584e43c78fa5a65d2605fab03/pkg/controller/kubelet-config/helpers.go
# custom:
#   project: OpenShift
#   kinds:
#     machineconfiguration.openshift.io: [ContainerRuntimeConfig, KubeletConfig]
package openshift.runtime_config

import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle(_last)

_last contains finding.from("Degraded", c) if {
	some c in _latest
	_failed(c)
}

_last contains finding.from("Healthy", c) if {
	some c in _latest
	c.type in {"Success", "Accepted"}
	c.status == "True"
}

_latest contains c if {
	attempts := condition.all("status.conditions")
	newest := max({_time(attempt) | some attempt in attempts})
	some c in attempts
	_time(c) == newest
}

default _time(_) := 0

_time(c) := snapshot.time(c.since)

_failed(c) if c.type == "Failure"

_failed(c) if c.status == "False"
