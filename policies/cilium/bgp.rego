# METADATA
# title: Cilium BGP
# description: >-
#   Each condition names a fault, and each session must be established. Status reporting can be switched off, so
#   silence is no verdict.
# related_resources:
#   - ref: https://github.com/cilium/cilium/blob/20d7be944813a9694c63c30ea32f0cb248f455f5/pkg/k8s/apis/cilium.io/v2/bgp_cluster_types.go
#   - ref: https://github.com/cilium/cilium/blob/5db2e6fbd5a1aa7ae19da71905c37a5ae6a73fb0/pkg/k8s/apis/cilium.io/v2/bgp_node_types.go
# custom:
#   project: Cilium
#   kinds:
#     cilium.io: [CiliumBGPClusterConfig, CiliumBGPNodeConfig, CiliumBGPPeerConfig]
package cilium.bgp

import data.lib.finding
import data.lib.lifecycle
import data.lib.phases
import data.lib.standard

findings := lifecycle.settle(_reported) if {
	_reported != set()
} else := lifecycle.settle({finding.unchecked("NoHealth", "Cilium reports nothing about it")})

_faults := [
	"cilium.io/NoMatchingNode", "cilium.io/MissingPeerConfigs", "cilium.io/ConflictingClusterConfig",
	"cilium.io/MissingAuthSecret", "cilium.io/BGPReconcileError",
]

_reported contains f if some f in standard.observe({"bad": _faults, "generation": false})

_reported contains finding.healthy("NoFaults", "Cilium reports no fault") if {
	some name in _faults
	condition.is(name, "False")
}

_reported contains object.union(f, {"message": $"the session with {peer} is {state}"}) if {
	some i, _ in field.list("status.bgpInstances")
	some j, _ in field.list($"status.bgpInstances.{i}.peers")
	path := $"status.bgpInstances.{i}.peers.{j}"
	peer := field.text($"{path}.name")
	state := finding.first_text([field.text($"{path}.peeringState"), "not reported"])
	f := phases.judge({"field": $"{path}.peeringState", "healthy": ["established"], "progressing": ["*"]})
}
