# METADATA
# title: HTTPProxy and ExtensionService
# description: >-
#   Valid must be True. The errors inside that condition give the cause, and its warnings are notes. An absent include
#   is a failure too, since Envoy answers its routes with 502.
# related_resources:
#   - ref: https://github.com/projectcontour/contour/blob/31c4bb38e0a52cef4d8273dd5641a70e39f1d693/internal/dag/httpproxy_processor.go
#   - ref: https://github.com/projectcontour/contour/blob/31c4bb38e0a52cef4d8273dd5641a70e39f1d693/internal/status/proxystatus.go
#   - ref: https://github.com/projectcontour/contour/blob/31c4bb38e0a52cef4d8273dd5641a70e39f1d693/internal/dag/cache.go
# custom:
#   project: Contour
#   kinds:
#     projectcontour.io: [ExtensionService, HTTPProxy]
#   no_health:
#     projectcontour.io: [ContourConfiguration, ContourDeployment, TLSCertificateDelegation]
package contour.proxy

import data.lib.finding
import data.lib.standard

findings := standard.judge_with({"ready": ["Valid"]}, _errors) if {
	condition.get("Valid")
} else := standard.judge({"phase": {
	"field": "status.currentStatus",
	"message": "status.description",
	"healthy": ["valid"],
	"progressing": ["NotReconciled"],
	"degraded": ["invalid", "orphaned"],
}})

notes contains {"reason": warning.reason, "message": warning.message, "path": c.path} if {
	c := condition.get("Valid")
	some warning in c.warnings
	_worded(warning)
}

requires contains object.union(kind, {"namespace": match[1], "name": match[2], "message": f.message}) if {
	some f in _errors
	some pattern, kind in {
		`unresolved service reference: service "([^/"]+)/([^"]+)" not found`: {"group": "", "kind": "Service"},
		`^include ([^/ ]+)/(\S+) not found`: {"group": input.group, "kind": "HTTPProxy"},
	}
	some match in regex.find_all_string_submatch_n(pattern, f.message, 1)
}

_errors contains finding.cause(finding.since(finding.at(finding.degraded(e.reason, e.message), c.path), c.since)) if {
	c := condition.get("Valid")
	c.status == "False"
	not c.stale
	some e in c.errors
	_worded(e)
}

_worded(detail) if {
	every key in ["reason", "message"] {
		is_string(detail[key])
		detail[key] != ""
	}
}
