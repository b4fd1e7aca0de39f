# METADATA
# title: KubeVirt replica sets and pools
# description: Every wanted machine must be ready.
# related_resources:
#   - ref: https://github.com/kubevirt/api/blob/main/core/v1/types.go
#   - ref: https://github.com/kubevirt/api/blob/main/pool/v1alpha1/types.go
# custom:
#   project: KubeVirt
#   kinds:
#     kubevirt.io: [VirtualMachineInstanceReplicaSet]
#     pool.kubevirt.io: [VirtualMachinePool]
package kubevirt.replicas

import data.lib.finding
import data.lib.lifecycle
import data.lib.standard

findings := standard.judge_with({"bad": ["ReplicaFailure"], "paused": "spec.paused"}, {_count})

_count := finding.at(finding.progressing("ReplicasNotReady", $"{_ready} of {_wanted} ready"), "status") if {
	_ready < _wanted
} else := finding.healthy("ReplicasReady", $"{_ready} of {_wanted} ready") if {
	field.has("status")
} else := lifecycle.no_status

_ready := field.number("status.readyReplicas", 0)

_wanted := field.number("spec.replicas", 1)
