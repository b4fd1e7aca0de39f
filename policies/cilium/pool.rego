# METADATA
# title: CiliumLoadBalancerIPPool
# description: A pool that overlaps another hands out nothing. A full pool is a note, since its Services work.
# related_resources:
#   - ref: https://github.com/cilium/cilium/blob/026740195c43504fcf9e1fd6b8c92754d45c0f5d/operator/pkg/lbipam/lbipam.go
# custom:
#   project: Cilium
#   kinds:
#     cilium.io: [CiliumLoadBalancerIPPool]
package cilium.pool

import data.lib.finding
import data.lib.standard

findings := standard.judge_with(
	{"bad": ["cilium.io/PoolConflict"], "paused": "spec.disabled", "generation": false},
	_counted,
)

notes contains {"reason": "PoolFull", "message": "every address is in use", "path": c.path} if {
	c := condition.get("cilium.io/IPsAvailable")
	c.message == "0"
}

# The counts are conditions whose status is always Unknown.
_counted contains finding.at(finding.healthy("PoolReady", $"{c.message} addresses in all"), c.path) if {
	c := condition.get("cilium.io/IPsTotal")
}
