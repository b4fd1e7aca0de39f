# METADATA
# title: Knative Serving
# description: Ready sums up the other conditions. It is Unknown while work goes on, and False on a failure.
# related_resources:
#   - ref: https://github.com/knative/serving/blob/main/pkg/apis/serving/v1/service_lifecycle.go
#   - ref: https://github.com/knative/serving/blob/main/pkg/apis/serving/v1/route_lifecycle.go
#   - ref: https://github.com/knative/serving/blob/main/pkg/apis/serving/v1beta1/domainmapping_lifecycle.go
# custom:
#   project: Knative
#   kinds:
#     serving.knative.dev: [Configuration, DomainMapping, Route, Service]
#     networking.internal.knative.dev: [Certificate, Ingress]
#   no_health:
#     caching.internal.knative.dev: [Image]
#     networking.internal.knative.dev: [ClusterDomainClaim]
package knative.serving

import data.lib.edge
import data.lib.standard

findings := standard.judge({"ready": ["Ready"]})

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
