# METADATA
# title: Kruise Rollouts
# description: >-
#   The phase decides. A release that is paused, disabled or waiting for approval is Suspended, and one that was rolled
#   back leaves a note.
# related_resources:
#   - ref: https://github.com/openkruise/rollouts/blob/9dd6279dff3549d10a26c33e9f5a537320d29d2d/api/v1beta1/rollout_types.go
#   - ref: https://github.com/openkruise/rollouts/blob/9dd6279dff3549d10a26c33e9f5a537320d29d2d/api/v1alpha1/trafficrouting_types.go
#   - ref: https://github.com/openkruise/rollouts/blob/9dd6279dff3549d10a26c33e9f5a537320d29d2d/pkg/controller/rollout/rollout_status.go
# custom:
#   project: OpenKruise
#   kinds:
#     rollouts.kruise.io: [BatchRelease, Rollout, TrafficRouting]
#   no_health:
#     rollouts.kruise.io: [RolloutHistory]
package kruise.rollout

import data.lib.edge
import data.lib.finding
import data.lib.standard

findings := standard.judge_with(
	{"phase": {
		"field": "status.phase",
		"message": "status.message",
		"healthy": ["Healthy", "Completed"],
		"progressing": ["Initial", "Preparing", "Progressing", "Finalizing", "Disabl*", "Terminating"],
	}},
	_held,
)

# A batch that is ready waits for its Rollout, which has the verdict.
superseded := {"label": "batch of a rollout", "unless_failed": true} if {
	input.kind == "BatchRelease"
	snapshot.owner(input).kind == "Rollout"
}

notes contains {"reason": "RolledBack", "message": "the last release was rolled back", "path": c.path} if {
	c := condition.get("Succeeded")
	c.status == "False"
}

edges contains edge.blocks(target) if {
	some path in ["spec.workloadRef", "spec.objectRef.workloadRef"]
	target := {key: field.text($"{path}.{key}") | some key in ["apiVersion", "kind", "name"]}
	every text in target { text != "" }
}

_held contains finding.suspended("Paused", finding.first_text([field.text("status.message"), "it is paused"])) if {
	field.text("status.phase") == "Progressing"
	_paused
}

# Without spec.disabled, the controller is about to leave that phase.
_held contains finding.at(finding.suspended("Disabled", "spec.disabled is set"), "spec.disabled") if {
	field.text("status.phase") == "Disabled"
	field.flag("spec.disabled")
}

_paused if condition.get("Progressing").reason == "Paused"

# A step that pauses for a set time goes on by itself.
_paused if {
	some strategy in ["canary", "blueGreen"]
	field.text($"status.{strategy}Status.currentStepState") == "StepPaused"
	step := field.number($"status.{strategy}Status.currentStepIndex", 1) - 1
	field.number($"spec.strategy.{strategy}.steps.{step}.pause.duration", -1) < 0
	not _is_whole_last_step($"spec.strategy.{strategy}.steps", step)
}

# So does a last step that takes in all the pods.
_is_whole_last_step(steps, step) if {
	step == count(field.list(steps)) - 1
	field.text($"{steps}.{step}.replicas") == "100%"
}
