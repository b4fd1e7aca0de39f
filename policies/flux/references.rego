# METADATA
# description: The sources, dependencies and settings that a Flux object names, as edges and requirements.
package flux.references

import data.lib.absence
import data.lib.edge
import data.lib.finding

# Sources and dependencies are the cause only when Ready points at them, or says nothing yet.
edges contains edge.blocks(target) if {
	_awaits_source
	some target in _sources
}

edges contains edge.blocks(_generated) if _awaits_source

edges contains edge.blocks(target) if {
	_held_by({"DependencyNotReady"})
	some target in dependencies
}

edges contains edge.explains({"group": group, "kind": kind, "namespace": namespace, "name": name}) if {
	_ready.reason in {"HealthCheckFailed", "InstallFailed", "Progressing", "UpgradeFailed"}
	not field.has("spec.kubeConfig")
	some index, _ in field.list("status.inventory.entries")
	[namespace, name, group, kind] := split(field.text($"status.inventory.entries.{index}.id"), "_")
	name != ""
	kind != ""
}

requirements contains absence.requirement(target, _complaint, path) if {
	_complaint
	some path, target in _named
}

# True if what Ready calls absent has been created since.
arrived if {
	_complaint
	some target in _named
	absence.outdated(target, _complaint)
}

source := snapshot.get(_sources["spec.sourceRef"])

# What a HelmRelease installs from: the source that it refers to, or the HelmChart that was generated for it.
chart := snapshot.get(_sources["spec.chartRef"]) if {
	field.has("spec.chartRef")
} else := snapshot.get(_generated)

dependencies[path] := _dependency(path) if {
	some index, _ in field.list("spec.dependsOn")
	path := $"spec.dependsOn.{index}"
}

_ready := condition.get("Ready")

_awaits_source if {
	_held_by({
		"ArtifactFailed", "DependencyNotReady", "GitRepositoryNotAvailable",
		"NoSourceArtifact", "SourceNotReady", "SourceUnavailable",
	})
}

_held_by(reasons) if _ready.reason in reasons

_held_by(_) if not _ready

# A release or a health check may quote a "not found" about any object, even one in another cluster.
_complaint := _ready.message if {
	_ready.status == "False"
	not _ready.stale
	contains(_ready.message, "not found")
	not field.flag("spec.suspend")
	not regex.match(`^(HealthCheck|Install|Reconciliation|Rollback|Test|Uninstall|Upgrade)`, _ready.reason)
}

# The generated HelmChart is left out: the controller may look for it a moment after creating it.
_named := object.union_n([_sources, dependencies, _settings])

_sources[path] := _target(path, "source.toolkit.fluxcd.io", field.text($"{path}.kind")) if {
	some path in _source_paths
}

_sources[path] := _target(path, "image.toolkit.fluxcd.io", "ImageRepository") if {
	input.kind == "ImagePolicy"
	path := "spec.imageRepositoryRef"
}

_generated := {"group": "source.toolkit.fluxcd.io", "kind": "HelmChart", "namespace": namespace, "name": name} if {
	[namespace, name] := split(field.text("status.helmChart"), "/")
	name != ""
}

# A HelmChart has a spec.chart too, which is only a name.
default _source_paths := ["spec.sourceRef"]

_source_paths := ["spec.chartRef", "spec.chart.spec.sourceRef"] if input.kind == "HelmRelease"

_settings[path] := _target(path, "", "Secret") if {
	some holder in ["spec", "spec.decryption", "spec.kubeConfig", "spec.verify"]
	path := $"{holder}.secretRef"
}

_settings[path] := _target(path, "", "Secret") if some path in ["spec.certSecretRef", "spec.proxySecretRef"]

_settings[path] := _target(path, "", field.text($"{path}.kind")) if {
	some list in ["spec.valuesFrom", "spec.postBuild.substituteFrom"]
	some index, _ in field.list(list)
	path := $"{list}.{index}"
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
