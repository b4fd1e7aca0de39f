# METADATA
# title: StrimziPodSet
# description: Every pod must be ready and of the current revision.
# related_resources:
#   - ref: https://github.com/strimzi/strimzi-kafka-operator/blob/8541da1e336bdcda9647aeacfbc2048e57580a52/cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/assembly/StrimziPodSetController.java
# custom:
#   project: Strimzi
#   kinds:
#     core.strimzi.io: [StrimziPodSet]
package strimzi.pod_set

import data.lib.counts
import data.lib.standard

findings := standard.judge_with({"bad": ["Error"]}, {_pods | field.has("status.pods")})

_wanted := field.number("status.pods", 0)

_ready := counts.at("status.readyPods", _wanted, "pods ready")

_pods := f if {
	_ready.have >= _wanted
	f := counts.short("Updating", counts.at("status.currentPods", _wanted, "pods updated"))
} else := counts.judge("PodsReady", "PodsNotReady", _ready)
