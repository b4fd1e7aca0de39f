# METADATA
# title: Istio configuration
# description: >-
#   These kinds have a status only where istiod analyses configuration or probes a WorkloadEntry, so silence is no
#   verdict. An analysis error or a failed probe is Degraded; a warning is a note. In ambient mode, a policy for
#   Services that no waypoint enforces is Degraded after ten minutes.
# related_resources:
#   - ref: https://github.com/istio/api/blob/b8f8791d9653b2edc77a071d48887e582cfe84bf/meta/v1alpha1/status.proto
#   - ref: https://github.com/istio/api/blob/b8f8791d9653b2edc77a071d48887e582cfe84bf/analysis/v1alpha1/message.proto
#   - ref: https://github.com/istio/istio/blob/86c9f01fd735fb01d8192f5bcaf0d424afb7f14c/pilot/pkg/model/status/workloadentry.go
#   - ref: https://github.com/istio/istio/blob/86c9f01fd735fb01d8192f5bcaf0d424afb7f14c/pilot/pkg/serviceregistry/ambient/policies.go
#   - ref: https://github.com/istio/istio/blob/86c9f01fd735fb01d8192f5bcaf0d424afb7f14c/pilot/pkg/model/service.go
# custom:
#   project: Istio
#   kinds:
#     extensions.istio.io: [TrafficExtension, WasmPlugin]
#     networking.istio.io:
#       [DestinationRule, EnvoyFilter, Gateway, ProxyConfig, ServiceEntry, Sidecar, VirtualService, WorkloadEntry,
#        WorkloadGroup]
#     security.istio.io: [AuthorizationPolicy, PeerAuthentication, RequestAuthentication]
#     telemetry.istio.io: [Telemetry]
package istio.config

import data.lib.finding
import data.lib.lifecycle
import data.lib.standard

findings := lifecycle.settle_unversioned(_reported) if {
	_reported != set()
} else := lifecycle.settle_unversioned({finding.unchecked("NoHealth", "istiod reports nothing against it")})

notes contains {"reason": m.reason, "message": m.message, "path": m.path} if {
	some m in _messages
	m.level in {"WARNING", "8"}
}

# Traffic still flows without its waypoint, and a policy that ztunnel cannot enforce may be meant for sidecars.
notes contains finding.note_when(name, "False") if some name in ["istio.io/WaypointBound", "ZtunnelAccepted"]

# A policy for an ingress Gateway works, although istiod finds no waypoint of that name.
_reported contains finding.stuck_after(finding.from("Progressing", c), "10m") if {
	c := condition.get("WaypointAccepted")
	c.status == "False"
	not c.stale
	kinds := {field.text($"spec.targetRefs.{i}.kind") | some i, _ in field.list("spec.targetRefs")}
	kinds != set()
	kinds - {"Service", "ServiceEntry"} == set()
}

_reported contains finding.at(finding.degraded(m.reason, m.message), m.path) if {
	some m in _messages
	m.level in {"ERROR", "3"}
}

_reported contains f if {
	condition.get("Healthy")
	some f in standard.observe({"ready": ["Healthy"], "generation": false})
}

_messages contains {"level": level, "reason": reason, "message": message, "path": path} if {
	some i, _ in field.list("status.validationMessages")
	path := $"status.validationMessages.{i}"
	level := upper(field.text($"{path}.level"))
	code := field.text($"{path}.type.code")
	reason := finding.first_text([field.text($"{path}.type.name"), code, "AnalysisMessage"])
	message := trim_space($"analysis reports {code} {field.text($"{path}.documentationUrl")}")
}
