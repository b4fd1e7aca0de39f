# METADATA
# title: HorizontalPodAutoscaler
# description: >-
#   Degraded when it cannot read its target or its metrics; new pods get ten minutes to have metrics. Being held at a
#   limit, or switched off by a target at zero, is Healthy. Version 1 keeps its conditions in an annotation.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/controller/podautoscaler/horizontal.go
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/controller/podautoscaler/replica_calculator.go
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/controller/podautoscaler/metrics/client.go
# custom:
#   project: Kubernetes
#   kinds:
#     autoscaling: [HorizontalPodAutoscaler]
#   reasons:
#     FailedGetResourceMetric:
#       meaning: The autoscaler gets no CPU or memory figures, so it does not scale.
#       next: Check that metrics-server runs, and that every container has a request for that resource.
#     FailedGetScale:
#       meaning: The workload that scaleTargetRef names cannot be read.
#       next: Check its apiVersion, kind and name.
package kubernetes.autoscaler

import data.kubernetes.common
import data.lib.edge
import data.lib.finding

findings := common.settle(_observed)

notes contains finding.note(c) if {
	c := _conditions.ScalingLimited
	c.status == "True"
	c.reason == "TooManyReplicas"
}

requires contains {"apiVersion": version, "kind": field.text("spec.scaleTargetRef.kind"), "name": name} if {
	_conditions.AbleToScale.reason == "FailedGetScale"
	name := field.text("spec.scaleTargetRef.name")
	contains(_conditions.AbleToScale.text, $`"{name}" not found`)
	version := field.text("spec.scaleTargetRef.apiVersion")
}

# The API server answers so only for a group that nobody has registered.
requires contains {
	"apiVersion": "apiregistration.k8s.io/v1", "kind": "APIService", "namespace": "", "name": "v1beta1.metrics.k8s.io",
	"message": "the cluster has no metrics API, which metrics-server provides",
} if {
	_conditions.ScalingActive.status == "False"
	contains(_conditions.ScalingActive.text, "could not find the requested resource (get pods.metrics.k8s.io)")
}

edges contains edge.explains(field.map("spec.scaleTargetRef"))

edges contains edge.explains({"group": "apiregistration.k8s.io", "kind": "APIService", "name": name}) if {
	some name in {
		"FailedGetResourceMetric": ["v1beta1.metrics.k8s.io"],
		"FailedGetContainerResourceMetric": ["v1beta1.metrics.k8s.io"],
		"FailedGetExternalMetric": ["v1beta1.external.metrics.k8s.io"],
		"FailedGetObjectMetric": ["v1beta1.custom.metrics.k8s.io", "v1beta2.custom.metrics.k8s.io"],
		"FailedGetPodsMetric": ["v1beta1.custom.metrics.k8s.io", "v1beta2.custom.metrics.k8s.io"],
	}[_conditions.ScalingActive.reason]
}

polarity := {"ScalingLimited": "neutral"}

_observed contains _judged(_conditions.AbleToScale)

_observed contains _judged(_conditions.ScalingActive)

# The controller sets this condition before any other.
_observed contains finding.progressing("ConditionAbsent", "there is no AbleToScale condition yet") if {
	_conditions != {}
	not _conditions.AbleToScale
}

# Right after its first read of the target, it has not yet tried the metrics.
_observed contains finding.from("Progressing", c) if {
	c := _conditions.AbleToScale
	c.reason == "SucceededGetScale"
	not _conditions.ScalingActive
}

_judged(c) := finding.from("Healthy", c) if {
	c.status == "True"
} else := finding.from("Healthy", c) if {
	c.status == "False"
	c.reason in {"ScalingDisabled", "BackoffBoth", "BackoffDownscale", "BackoffUpscale"}
} else := common.bounded(finding.from("Progressing", c)) if {
	# The metrics API answers, and has no figures for pods that have just started.
	regex.match(`no metrics returned from resource metrics API|did not receive metrics for`, c.text)
} else := finding.from("Degraded", c) if {
	# Each failure that the controller reports has such a reason.
	regex.match(`^(Failed|Invalid|Ambiguous)`, c.reason)
} else := common.bounded(finding.from("Progressing", c)) if {
	c.status == "False"
} else := finding.from("Unknown", c)

_annotation := ["metadata", "annotations", "autoscaling.alpha.kubernetes.io/conditions"]

_conditions := condition.all("status.conditions") if {
	not field.has(_annotation)
} else := {entry.type: _from_annotation([c | some c in listed; c.type == entry.type][0]) |
	field.has("status")
	listed := json.unmarshal(field.text(_annotation))
	some entry in listed
}

_from_annotation(c) := {
	"status": c.status, "reason": reason, "code": reason, "path": _annotation,
	"text": $"{object.get(c, "message", reason)}", "since": $"{object.get(c, "lastTransitionTime", "")}",
} if {
	reason := $"{object.get(c, "reason", c.type)}"
}
