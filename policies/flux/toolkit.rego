# METADATA
# description: The conditions that all Flux controllers share, and the links between their objects.
package flux.toolkit

import data.lib.edge
import data.lib.finding
import data.lib.lifecycle
import data.lib.standard

# Flux leaves status.observedGeneration behind until it succeeds, but stamps Ready on every attempt.
judge(own) := lifecycle.settle_unversioned(_observed | own) if {
	_ready.status != "True"
	_ready.observedGeneration
} else := lifecycle.settle(_observed | own)

_ready := condition.get("Ready")

_observed := standard.observe({
	"ready": ["Ready"],
	"bad": ["Stalled"],
	"busy": ["Reconciling"],
	"waiting": _waiting,
	"terminal": _terminal,
	"paused": "spec.suspend",
})

default _terminal := []

# Ready holds the error itself, where Stalled may only count the attempts.
_terminal := ["Stalled", "Ready"] if {
	stalled := condition.get("Stalled")
	stalled.status == "True"
	not stalled.stale
}

default _waiting := ["DependencyNotReady", "HealthCheckCanceled", "NoSourceArtifact", "Progressing", "SourceNotReady"]

# Two reasons each cover both a wait and a failure, which only the message tells apart.
_waiting := [] if {
	_terminal != []
} else := [] if {
	startswith(_ready.message, "failed to get the referred")
} else := ["ArtifactFailed"] if {
	_ready.reason == "ArtifactFailed"
	regex.match(`(?i)artifact not found|is not ready`, _ready.message)
}

# Sources and dependencies are the cause only when Ready points at them, or says nothing yet.
links contains edge.blocks(target) if {
	_held_by({
		"ArtifactFailed", "DependencyNotReady", "GitRepositoryNotAvailable",
		"NoSourceArtifact", "SourceNotReady", "SourceUnavailable",
	})
	some target in _sources
}

links contains edge.blocks(target) if {
	_held_by({"DependencyNotReady"})
	some index, _ in field.list("spec.dependsOn")
	path := $"spec.dependsOn.{index}"
	target := _dependency(path)
}

links contains edge.explains({"group": group, "kind": kind, "namespace": namespace, "name": name}) if {
	_ready.reason in {"HealthCheckFailed", "InstallFailed", "UpgradeFailed"}
	not field.has("spec.kubeConfig")
	some index, _ in field.list("status.inventory.entries")
	[namespace, name, group, kind] := split(field.text($"status.inventory.entries.{index}.id"), "_")
	name != ""
	kind != ""
}

_held_by(reasons) if _ready.reason in reasons

_held_by(_) if not _ready

_sources contains _target(path, "source.toolkit.fluxcd.io", field.text($"{path}.kind")) if {
	some path in ["spec.sourceRef", "spec.chartRef", "spec.chart.spec.sourceRef"]
}

_sources contains _target("spec.imageRepositoryRef", "image.toolkit.fluxcd.io", "ImageRepository")

_sources contains {"group": "source.toolkit.fluxcd.io", "kind": "HelmChart", "namespace": namespace, "name": name} if {
	[namespace, name] := split(field.text("status.helmChart"), "/")
	name != ""
}

# Only a ResourceSet names the type of a dependency; elsewhere it is the object's own.
_dependency(path) := _target(path, input.group, input.kind) if {
	field.text($"{path}.kind") == ""
} else := _target(path, regex.replace(field.text($"{path}.apiVersion"), `/?[^/]*$`, ""), field.text($"{path}.kind"))

_target(path, group, kind) := {"group": group, "kind": kind, "namespace": namespace, "name": name} if {
	kind != ""
	name := field.text($"{path}.name")
	name != ""
	namespace := finding.first_text([field.text($"{path}.namespace"), input.namespace])
}
