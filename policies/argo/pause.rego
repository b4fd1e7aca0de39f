# METADATA
# description: The pauses of a Rollout that are not a plain wait for a person.
package argo.pause

import data.lib.finding
import data.lib.schedule

verdict := _held("Unknown", path, "the analysis was inconclusive, and the update waits for a decision") if {
	path := _first("Inconclusive")
} else := _timed(path, seconds, $"step {step + 1} of {steps} is a pause of {seconds}s") if {
	not field.flag("spec.paused")
	path := _first("CanaryPauseStep")
	step := field.number("status.currentStepIndex", 0)
	steps := count(field.list("spec.strategy.canary.steps"))
	seconds := _seconds(field.text($"spec.strategy.canary.steps.{step}.pause.duration"))
} else := _timed(path, seconds, $"the new revision is promoted after {seconds}s") if {
	not field.flag("spec.paused")
	path := _first("BlueGreenPause")
	field.text("spec.strategy.blueGreen.autoPromotionEnabled") != "false"
	seconds := field.number("spec.strategy.blueGreen.autoPromotionSeconds", 0)
	seconds > 0
}

_first(reason) := [path |
	some index, _ in field.list("status.pauseConditions")
	path := $"status.pauseConditions.{index}"
	startswith(field.text($"{path}.reason"), reason)
][0]

_held(status, path, message) := {
	"status": status,
	"reason": field.text($"{path}.reason"),
	"message": message,
	"path": path,
	"since": field.text($"{path}.startTime"),
}

# It ends by itself, so it is stuck only if it outlasts its duration by far.
_timed(path, seconds, message) := finding.stuck_after(_held("Progressing", path, message), $"{seconds + 1800}s")

# A bare number counts seconds.
_seconds(text) := to_number(text) if {
	regex.match(`^(0|[1-9][0-9]{0,8})$`, text)
} else := schedule.seconds(text)
