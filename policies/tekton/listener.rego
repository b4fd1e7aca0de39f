# METADATA
# title: Tekton EventListener
# description: >-
#   Ready must be True. It is False while the listener starts, so it is a failure only when the listener's Deployment or
#   Service has failed.
# related_resources:
#   - ref: https://github.com/tektoncd/triggers/blob/088902973c89e356b40bc0745618df0e9b2d8198/pkg/apis/triggers/v1beta1/event_listener_types.go
# custom:
#   project: Tekton
#   kinds:
#     triggers.tekton.dev: [EventListener]
#   no_health:
#     triggers.tekton.dev:
#       - ClusterInterceptor
#       - ClusterTriggerBinding
#       - Interceptor
#       - Trigger
#       - TriggerBinding
#       - TriggerTemplate
package tekton.listener

import data.lib.finding
import data.lib.standard

findings := standard.judge_with({"ready": ["Ready"], "waiting": ["*"]}, _failures)

_failures contains finding.from("Degraded", c) if {
	some name in ["Deployment", "Progressing", "Service"]
	c := condition.get(name)
	c.status == "False"
	c.message != ""
}
