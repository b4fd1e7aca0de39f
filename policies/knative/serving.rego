# METADATA
# title: Knative Serving
# description: Ready sums up the other conditions. It is Unknown while work goes on, and False on a failure.
# related_resources:
#   - ref: https://github.com/knative/serving/blob/98e5ef90aa7033797aa0a61ef97f3ff7e49a3944/pkg/apis/serving/v1/service_lifecycle.go
#   - ref: https://github.com/knative/serving/blob/98e5ef90aa7033797aa0a61ef97f3ff7e49a3944/pkg/apis/serving/v1/route_lifecycle.go
#   - ref: https://github.com/knative/serving/blob/98e5ef90aa7033797aa0a61ef97f3ff7e49a3944/pkg/apis/serving/v1beta1/domainmapping_lifecycle.go
# custom:
#   project: Knative
#   kinds:
#     serving.knative.dev: [Configuration, DomainMapping, Route, Service]
#     networking.internal.knative.dev: [Certificate, Ingress]
#   no_health:
#     caching.internal.knative.dev: [Image]
#     networking.internal.knative.dev: [ClusterDomainClaim]
#   reasons:
#     IngressNotConfigured:
#       meaning: No networking layer has taken on its Ingress.
#       next: Install one, such as Kourier, and make ingress-class in the ConfigMap config-network name it.
package knative.serving

import data.lib.edge
import data.lib.finding
import data.lib.lifecycle
import data.lib.standard

findings := standard.judge_with({"ready": ["Ready"]}, _unserved)

requires contains {"group": input.group, "kind": match[1], "name": match[2], "message": c.message, "path": c.path} if {
	c := condition.get("Ready")
	c.status == "False"
	not lifecycle.stale
	some match in regex.find_all_string_submatch_n(`^(\w+) "([^"]+)" referenced in traffic not found`, c.message, 1)
}

edges contains edge.blocks({"group": "serving.knative.dev", "kind": kind, "name": name}) if {
	some target in field.list("spec.traffic")
	some key, kind in {"revisionName": "Revision", "configurationName": "Configuration"}
	name := target[key]
	is_string(name)
}

edges contains edge.blocks(ref) if {
	ref := field.map("spec.ref")
	is_string(ref.kind)
	is_string(ref.name)
}

# Without a networking layer for its ingress class, the reason never changes.
_unserved contains finding.cause(finding.stuck_after(finding.when("Ready", "Unknown", "Progressing"), "10m")) if {
	condition.get("Ready").reason == "IngressNotConfigured"
}
