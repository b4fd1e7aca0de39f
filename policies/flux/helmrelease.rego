# METADATA
# title: Flux HelmRelease
# description: >-
#   Ready must be True for the current generation and the chart's revision. A release that failed stays Degraded, in the
#   words of the failure, while it is rolled back or tried again.
# related_resources:
#   - ref: https://github.com/fluxcd/helm-controller/blob/v1.6.2/api/v2/condition_types.go
#   - ref: https://github.com/fluxcd/helm-controller/blob/v1.6.2/internal/controller/helmrelease_controller.go
#   - ref: https://github.com/fluxcd/helm-controller/blob/v1.6.2/internal/reconcile/atomic_release.go
# custom:
#   project: Flux
#   kinds:
#     helm.toolkit.fluxcd.io: [HelmRelease]
#   context: [HelmChart.source.toolkit.fluxcd.io]
#   reasons:
#     DependencyCycle:
#       meaning: Releases wait for each other, so none of them is ever installed.
#       next: Remove one of the entries in spec.dependsOn.
#     DependencyNotReady:
#       meaning: Something that this object depends on is absent or not ready.
#       next: Look at the object that the message names.
#     RollbackSucceeded:
#       meaning: Helm could not upgrade the release, and went back to the previous one.
#       next: Fix the values or the chart. To try the same ones again, run `flux reconcile helmrelease --reset`.
#     SourceAhead:
#       meaning: The source holds a chart that has not been released.
#       next: If this lasts, check that helm-controller runs, and run `flux reconcile helmrelease`.
#     UpgradeFailed:
#       meaning: Helm could not upgrade the release.
#       next: Fix the values or the chart. To try the same ones again, run `flux reconcile helmrelease --reset`.
package flux.helmrelease

import data.flux.dependencies
import data.flux.references
import data.flux.toolkit
import data.lib.edge
import data.lib.finding
import data.lib.lifecycle

findings := toolkit.settle(toolkit.observed_at_rest | _own) if {
	_routine
} else := toolkit.judge(_own | dependencies.hopeless)

edges := references.edges | _workloads

requires := references.requirements

notes contains finding.note_when("Drifted", "True")

notes contains finding.note_when("TestSuccess", "False") if toolkit.ready.status == "True"

# Older releases keep no inventory, and none lists a hook. The controller labels all that it installs.
_workloads contains edge.explains(workload) if {
	toolkit.ready.reason in {"InstallFailed", "Progressing", "TestFailed", "UpgradeFailed"}
	not field.has("spec.kubeConfig")
	labels := {"helm.toolkit.fluxcd.io/name": input.name, "helm.toolkit.fluxcd.io/namespace": input.namespace}
	some kind, group in {"DaemonSet": "apps", "Deployment": "apps", "Job": "batch", "StatefulSet": "apps"}
	some workload in snapshot.list({"group": group, "kind": kind, "namespace": "*", "labels": labels})
}

_workloads contains edge.explains({"kind": kind, "namespace": namespace, "name": name}) if {
	not field.has("spec.kubeConfig")
	awaited := regex.find_all_string_submatch_n(`(\w+)/([^/ ]+)/([^/ ]+) status: `, toolkit.ready.message, 20)
	some [_, kind, namespace, name] in awaited
}

_routine if {
	toolkit.spec_applied
	toolkit.ready.status == "True"
	condition.get("Reconciling").message == "Fulfilling prerequisites"
}

_own contains toolkit.source_ahead(references.chart, attempted, path) if {
	toolkit.ready.status == "True"
	path := _revision_paths[references.chart.kind]
	attempted := field.text(path)
	attempted != ""
	offered := regex.replace(other.text(references.chart, "status.artifact.revision"), `^.*@`, "")
	not offered in {"", attempted}
}

# Ready tells of the rollback or of the next attempt. The error stays in the condition of the step that failed.
_own contains _with_outcome(finding.cause(finding.from("Degraded", c))) if {
	_still_failing
	some name in ["Released", "TestSuccess"]
	c := condition.get(name)
	c.status == "False"
	not c.stale
	not _ignored(name)
}

# The finalizer stays until the release is uninstalled, so this failure outlasts the deletion.
_own contains finding.live(finding.from("Degraded", c)) if {
	lifecycle.deleting
	some name in ["Ready", "Released"]
	c := condition.get(name)
	c.status == "False"
	c.reason == "UninstallFailed"
}

_revision_paths := {"HelmChart": "status.lastAttemptedRevision", "OCIRepository": "status.lastAttemptedRevisionDigest"}

# The counters are cleared for a new spec, chart or values, so an attempt that finds them set is a retry.
_still_failing if {
	toolkit.ready.status == "Unknown"
	field.number("status.lastAttemptedGeneration", input.generation) == input.generation
	field.number("status.failures", 0) > 0
}

_still_failing if {
	toolkit.ready.status == "False"
	regex.match(`^(Install|Rollback|Test|Uninstall|Upgrade)(Failed|Succeeded)$`, toolkit.ready.reason)
}

_ignored("TestSuccess") if field.flag("spec.test.ignoreFailures")

_with_outcome(f) := finding.terminal(_told(f)) if {
	toolkit.stalled_for_good
} else := _told(f)

# The reason stays that of Ready, which is the one that kubectl shows and that waivers name.
_told(f) := f if {
	f.message == toolkit.ready.text
} else := object.union(f, {"message": $"{f.message}; it is trying again"}) if {
	toolkit.ready.status == "Unknown"
} else := object.union(f, {"reason": toolkit.ready.code, "message": $"{f.message}; {toolkit.ready.text}"})
