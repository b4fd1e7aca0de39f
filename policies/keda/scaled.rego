# METADATA
# title: ScaledObject and ScaledJob
# description: >-
#   Ready must be True and Fallback must not be. A failing trigger is Degraded, in the words of its Event, unless all
#   scaling is paused. Active only tells whether there is work to scale for.
# related_resources:
#   - ref: https://github.com/kedacore/keda/blob/v2.20.2/apis/keda/v1alpha1/condition_types.go
#   - ref: https://github.com/kedacore/keda/blob/v2.20.2/controllers/keda/scaledobject_controller.go
#   - ref: https://github.com/kedacore/keda/blob/v2.20.2/pkg/scaling/executor/scale_scaledobjects.go
#   - ref: https://github.com/kedacore/keda/issues/7914
# custom:
#   project: KEDA
#   kinds:
#     keda.sh: [ScaledJob, ScaledObject]
#   no_health:
#     keda.sh: [ClusterTriggerAuthentication, TriggerAuthentication]
#   context: [HorizontalPodAutoscaler.autoscaling]
#   reasons:
#     FallbackExists:
#       meaning: A trigger keeps failing, so a fixed replica count is in use.
#       next: See status.health for the trigger, and check its address and credentials.
#     TriggerError:
#       meaning: The triggers cannot be read, so the target is not scaled.
#       next: Check the address and credentials of each trigger. The object's Events hold the error.
package keda.scaled

import data.lib.absence
import data.lib.events
import data.lib.finding
import data.lib.lifecycle
import data.lib.standard

findings := lifecycle.settle({_resuming}) if {
	_resuming
} else := lifecycle.settle({finding.from("Progressing", _ready)}) if {
	absence.outdated(_target, _ready.message)
} else := lifecycle.settle({_explained(f) | some f in _observed} | (_paused | _failing))

requires contains absence.requirement(_target, _ready.message, "spec.scaleTargetRef")

notes contains finding.note_when("HPAActive", "False")

notes contains {"reason": "PauseLifted", "message": message, "path": condition.path("Paused")} if {
	_pause_lifted
	message := "Paused is True, although the pause annotation is gone"
}

polarity := {"Active": "neutral", "Fallback": "negative"}

# Before HPAActive existed, v2.20 turned Ready False for the gap in metrics that follows a restart of the pods.
_observed := standard.observe({
	"ready": ["Ready"],
	"bad": ["Fallback"],
	"waiting": ["HPAMetricsUnavailable"],
	"failing": ["PartialTriggerError"],
})

# A pause in one direction leaves the triggers at work, so their errors are current.
_explained(f) := f if {
	f.status != "Degraded"
} else := f if {
	_rejected
} else := finding.live(events.explain(f, ["KEDAScalerFailed"])) if {
	not _halted
	not lifecycle.deleting
} else := f

# A pause stops the polling of triggers, which freezes their errors, but the spec is still checked.
_paused contains finding.when("Paused", "True", "Suspended") if not _rejected

# Releases without the Paused condition only record the count at which the target is held.
_paused contains finding.at(finding.suspended("Paused", message), "status.pausedReplicaCount") if {
	not condition.get("Paused")
	not _rejected
	_annotation("paused-replicas") != ""
	field.has("status.pausedReplicaCount")
	message := $"held at {field.number("status.pausedReplicaCount", 0)} replicas"
}

# A pause is an annotation, so lifting it makes no new generation. The scale loop can write Paused back and leave it
# so, which makes the autoscaler, deleted for the pause, the only proof that scaling has not resumed.
_resuming := finding.at(finding.progressing("Resuming", message), condition.path("Paused")) if {
	_pause_lifted
	input.kind == "ScaledObject"
	autoscalers := {"group": "autoscaling", "kind": "HorizontalPodAutoscaler", "namespace": input.namespace}
	snapshot.collected(autoscalers)
	not snapshot.get(object.union(autoscalers, {"name": field.text("status.hpaName")}))
	message := "the pause annotation is gone, and the controller has yet to resume"
}

_pause_lifted if {
	condition.is("Paused", "True")
	not _halted
	not _switched_on("paused-scale-in")
	not _switched_on("paused-scale-out")
	not _rejected
}

# With a fallback, Ready stays True whatever the triggers do, and Fallback waits for the failure threshold.
_failing contains finding.live(events.explain(finding.at(f, "status.health"), ["KEDAScalerFailed"])) if {
	field.has("spec.fallback")
	not _halted
	some trigger, _ in field.map("status.health")
	field.text(["status", "health", trigger, "status"]) == "Failing"
	f := finding.progressing("TriggerFailing", $"trigger {trigger} is failing")
}

_halted if _annotation("paused-replicas") != ""

_halted if _switched_on("paused")

# KEDA takes any value that is not a false one for true.
_switched_on(name) if {
	field.has(["metadata", "annotations", $"autoscaling.keda.sh/{name}"])
	not lower(_annotation(name)) in {"0", "f", "false"}
}

_annotation(name) := field.text(["metadata", "annotations", $"autoscaling.keda.sh/{name}"])

_rejected if endswith(_ready.reason, "CheckFailed")

_ready := condition.get("Ready")

_target := {
	"apiVersion": finding.first_text([field.text("spec.scaleTargetRef.apiVersion"), "apps/v1"]),
	"kind": finding.first_text([field.text("spec.scaleTargetRef.kind"), "Deployment"]),
	"name": field.text("spec.scaleTargetRef.name"),
}
