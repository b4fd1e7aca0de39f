# METADATA
# title: Knative autoscaling
# description: >-
#   Ready must be True, except at scale zero, where each of these kinds rests in a state that is not ready.
# related_resources:
#   - ref: https://github.com/knative/serving/blob/98e5ef90aa7033797aa0a61ef97f3ff7e49a3944/pkg/reconciler/autoscaling/kpa/kpa.go
#   - ref: https://github.com/knative/serving/blob/98e5ef90aa7033797aa0a61ef97f3ff7e49a3944/pkg/reconciler/metric/metric.go
#   - ref: https://github.com/knative/serving/blob/98e5ef90aa7033797aa0a61ef97f3ff7e49a3944/pkg/reconciler/serverlessservice/serverlessservice.go
# custom:
#   project: Knative
#   kinds:
#     autoscaling.internal.knative.dev: [Metric, PodAutoscaler]
#     networking.internal.knative.dev: [ServerlessService]
package knative.autoscaling

import data.lib.finding
import data.lib.lifecycle
import data.lib.standard

findings := lifecycle.settle({finding.from("Healthy", condition.get("Ready"))}) if {
	_idle
	condition.get("Ready").status in {"True", "False", "Unknown"}
} else := standard.judge({"ready": ["Ready"]})

_idle if condition.get("Ready").reason in {"NoTraffic", "NoEndpoints"}

_idle if {
	condition.get("Ready").reason == "NoHealthyBackends"
	field.text("spec.mode") == "Proxy"
}
