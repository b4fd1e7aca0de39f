# METADATA
# title: KubeVirt replica sets and pools
# description: Every wanted machine must be ready.
# related_resources:
#   - ref: https://github.com/kubevirt/api/blob/c3275b31894bb048f950e10ee31218ff5ba45c3f/core/v1/types.go
#   - ref: https://github.com/kubevirt/api/blob/c3275b31894bb048f950e10ee31218ff5ba45c3f/pool/v1alpha1/types.go
# custom:
#   project: KubeVirt
#   kinds:
#     kubevirt.io: [VirtualMachineInstanceReplicaSet]
#     pool.kubevirt.io: [VirtualMachinePool]
package kubevirt.replicas

import data.lib.counts
import data.lib.lifecycle
import data.lib.standard

findings := standard.judge_with({"bad": ["ReplicaFailure"], "paused": "spec.paused"}, {_count})

_count := lifecycle.no_status if {
	not field.has("status")
	_ready.want == 0
} else := counts.judge("ReplicasReady", "ReplicasNotReady", _ready)

_ready := counts.at("status.readyReplicas", field.number("spec.replicas", 1), "ready")
