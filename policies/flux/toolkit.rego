# METADATA
# description: The conditions that all Flux controllers share.
package flux.toolkit

import data.flux.references
import data.lib.finding
import data.lib.lifecycle
import data.lib.schedule
import data.lib.standard

judge(own) := settle({_bounded(f) | some f in observed} | own)

# Flux leaves status.observedGeneration behind, at first at -1, until it succeeds, but stamps Ready on every attempt.
settle(found) := lifecycle.settle_unversioned(found) if {
	ready.status != "True"
	ready.observedGeneration
} else := lifecycle.settle_unversioned(found | {finding.vague(lifecycle.no_status)}) if {
	field.number("status.observedGeneration", 0) < 0
} else := lifecycle.settle(found)

ready := condition.get("Ready")

observed := _findings({"ready": ["Ready"], "bad": ["Stalled"], "busy": ["Reconciling"]})

# The same for an object that is in a routine resync, where Reconciling tells nothing.
observed_at_rest := _findings({"ready": ["Ready"], "bad": ["Stalled"]})

# True once the controller has finished with the current spec, and while nothing has changed it since.
spec_applied if {
	field.number("status.observedGeneration", 0) == input.generation
	ready.observedGeneration == input.generation
}

# The wait for a revision that the source already holds. The controller is told of one at once, and polls besides.
source_ahead(source, applied, path) := {
	"status": "Progressing",
	"reason": "SourceAhead",
	"message": $"it is at {applied}, and {source.kind} {source.name} has {other.text(source, "status.artifact.revision")}",
	"path": path,
	"since": max([other.text(source, "status.artifact.lastUpdateTime"), ready.since]),
	"stuck_after": "1h",
}

# Stalled also covers what another object fixes, such as a chart that the next fetch of an index finds.
stalled_for_good if {
	_stalled.reason in {
		"ImageURLInvalid", "IntervalNotConfigured", "InvalidCELExpression", "InvalidDefaultValues", "InvalidPolicy",
		"InvalidPolicySelector", "InvalidSTSConfiguration", "InvalidSchedule", "InvalidSpec", "InvalidUpdateStrategy",
		"RemovedTemplateField", "URLInvalid",
	}
}

# A release that has used up its retries starts afresh on a new chart or new values.
stalled_for_good if {
	_stalled.reason in {"MissingRollbackTarget", "RetriesExceeded"}
	field.list("spec.valuesFrom") == []
	not field.has("spec.chartRef")
	not _chart_floats
}

_chart_floats if field.text("spec.chart.spec.sourceRef.kind") in {"Bucket", "GitRepository"}

_chart_floats if {
	field.has("spec.chart")
	not regex.match(`^v?\d+\.\d+\.\d+([-+][\w.+-]+)?$`, field.text("spec.chart.spec.version"))
}

# A step that outlives its timeout was left by a controller that died. Each hook may take the timeout again.
_bounded(f) := finding.stuck_after(f, $"{3 * schedule.seconds(timeout) + 3600}s") if {
	f.status == "Progressing"
	[[_, timeout]] := regex.find_all_string_submatch_n(`^Running .* timeout of (\w+)$`, f.message, 1)
} else := f

_findings(types) := standard.observe(object.union(types, {
	"waiting": _waiting,
	"terminal": _terminal,
	"paused": "spec.suspend",
}))

_stalled := c if {
	c := condition.get("Stalled")
	c.status == "True"
	not c.stale
}

default _terminal := []

# Ready holds the error itself, where Stalled may only count the attempts.
_terminal := ["Stalled", "Ready"] if stalled_for_good

default _waiting := ["DependencyNotReady", "HealthCheckCanceled", "NoSourceArtifact", "Progressing", "SourceNotReady"]

# Some reasons cover both a wait and a failure, which only the message tells apart.
_waiting := [] if {
	_stalled
} else := ["*"] if {
	references.arrived
} else := [] if {
	startswith(ready.message, "failed to get the referred")
} else := [] if {
	_quotes_failed_source
} else := ["ArtifactFailed"] if {
	ready.reason == "ArtifactFailed"
	regex.match(`(?i)artifact not found|is not ready|could not get Source object: HelmChart`, ready.message)
}

# A release repeats its chart's error. Where the chart is in the dump, its own verdict is the fresher one.
_quotes_failed_source if {
	ready.reason == "SourceNotReady"
	regex.match(`is not ready: (failed to|invalid |chart \w+ error)`, ready.message)
	not references.chart
}
