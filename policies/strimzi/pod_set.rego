# METADATA
# title: StrimziPodSet
# description: Every pod must be ready and of the current revision.
# related_resources:
#   - ref: https://github.com/strimzi/strimzi-kafka-operator/blob/main/cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/assembly/StrimziPodSetController.java
# custom:
#   project: Strimzi
#   kinds:
#     core.strimzi.io: [StrimziPodSet]
package strimzi.pod_set

import data.lib.finding
import data.lib.standard

findings := standard.judge_with({"bad": ["Error"]}, {finding.at(_pods, "status") | field.has("status.pods")})

_wanted := field.number("status.pods", 0)

_pods := finding.progressing("PodsNotReady", $"{ready} of {_wanted} pods ready") if {
	ready := field.number("status.readyPods", 0)
	ready < _wanted
} else := finding.progressing("Updating", $"{current} of {_wanted} pods updated") if {
	current := field.number("status.currentPods", 0)
	current < _wanted
} else := finding.healthy("PodsReady", $"{_wanted} pods ready")
