# METADATA
# title: Istio configuration
# description: >-
#   These kinds have a status only where istiod analyses configuration or probes a WorkloadEntry, so silence is no
#   verdict. An analysis error or a failed probe is Degraded; a warning is a note.
# related_resources:
#   - ref: https://github.com/istio/api/blob/master/meta/v1alpha1/status.proto
#   - ref: https://github.com/istio/api/blob/master/analysis/v1alpha1/message.proto
#   - ref: https://github.com/istio/istio/blob/master/pilot/pkg/model/status/workloadentry.go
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
