# METADATA
# title: Cilium network policies
# description: >-
#   Valid must be True. Some releases write errors by node instead, and some write no status at all, so silence is no
#   verdict.
# related_resources:
#   - ref: https://github.com/cilium/cilium/blob/00b34c01e3682ed1fc0406883538e1f4f768bc58/pkg/k8s/apis/cilium.io/v2/cnp_types.go
# custom:
#   project: Cilium
#   kinds:
#     cilium.io: [CiliumClusterwideNetworkPolicy, CiliumNetworkPolicy]
#   no_health:
#     cilium.io:
#       [CiliumBGPAdvertisement, CiliumBGPNodeConfigOverride, CiliumBGPPeeringPolicy, CiliumCIDRGroup,
#        CiliumClusterwideEnvoyConfig, CiliumEgressGatewayPolicy, CiliumEndpointSlice, CiliumEnvoyConfig,
#        CiliumIdentity, CiliumNodeConfig, CiliumPodIPPool]
#   source_note: >-
#     The types of the kinds listed as having no health were mostly not read.
package cilium.policy

import data.lib.finding
import data.lib.lifecycle
import data.lib.standard

findings := standard.judge_with({"ready": ["Valid"]}, _errors) if {
	condition.get("Valid")
} else := lifecycle.settle(_errors | {finding.unchecked("NoHealth", "Cilium reports no validation of it")})

_errors contains finding.at(finding.degraded("ImportFailed", $"{name}: {field.text(path)}"), path) if {
	some key in ["nodes", "derivativePolicies"]
	some name, _ in field.map(["status", key])
	path := ["status", key, name, "error"]
	field.text(path) != ""
}
