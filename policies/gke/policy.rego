# METADATA
# title: GKE Gateway policies
# description: The policy must be Attached or Accepted, in its own conditions or in those of every ancestor.
# related_resources:
#   - ref: https://github.com/GoogleCloudPlatform/gke-gateway-api/blob/fc40d606a5332f11a8883f85caff66b63c4e88ef/apis/networking/v1/shared_types.go
# custom:
#   project: GKE networking
#   kinds:
#     networking.gke.io:
#       [GCPAuthzPolicy, GCPBackendPolicy, GCPClientTLSPolicy, GCPGatewayPolicy, GCPRoutingExtension,
#        GCPServerTLSPolicy, GCPSessionAffinityPolicy, GCPTrafficDistributionPolicy, GCPTrafficExtension,
#        HealthCheckPolicy]
package gke.policy

import data.lib.conditions
import data.lib.lifecycle

findings := lifecycle.settle({f | some path in _lists; some f in _judged(condition.all(path))})

_lists contains "status.conditions" if field.list("status.conditions") != []

_lists contains $"status.ancestors.{i}.conditions" if some i, _ in field.list("status.ancestors")

_judged(by_type) := conditions.judge(by_type, {"ready": ["Attached"], "good": ["Accepted", "ResolvedRefs"]}) if {
	by_type.Attached
} else := conditions.judge(by_type, {"ready": ["Accepted"], "good": ["ResolvedRefs"]})
