# METADATA
# title: Flux Kustomization
# description: >-
#   Ready must be True for the current generation and the source's revision. Every run turns Ready Unknown, so the last
#   result decides meanwhile: a routine resync is Healthy, and a retry of what failed is Degraded.
# related_resources:
#   - ref: https://github.com/fluxcd/kustomize-controller/blob/v1.9.4/internal/controller/kustomization_controller.go
#   - ref: https://github.com/fluxcd/kustomize-controller/blob/v1.9.4/api/v1/kustomization_types.go
# custom:
#   project: Flux
#   kinds:
#     kustomize.toolkit.fluxcd.io: [Kustomization]
#   context: [GitRepository.source.toolkit.fluxcd.io, OCIRepository.source.toolkit.fluxcd.io]
#   reasons:
#     BuildFailed:
#       meaning: The manifests in the source could not be built.
#       next: Run `flux build kustomization` on the same revision.
#     DependencyCycle:
#       meaning: Kustomizations wait for each other, so none of them is ever applied.
#       next: Remove one of the entries in spec.dependsOn.
#     DependencyNotReady:
#       meaning: Something that this object depends on is absent or not ready.
#       next: Look at the object that the message names.
#     HealthCheckFailed:
#       meaning: The manifests were applied, and some of them did not become ready in time.
#       next: Look at the objects that the message names.
#     IntervalMissed:
#       meaning: The controller has stopped reconciling it, so Ready is out of date.
#       next: Check that kustomize-controller runs, and that its shard selector takes in this object.
#     SourceAhead:
#       meaning: The source holds a revision that has not been applied.
#       next: If this lasts, check that kustomize-controller runs, and run `flux reconcile kustomization`.
package flux.kustomization

import data.flux.dependencies
import data.flux.references
import data.flux.toolkit
import data.lib.events
import data.lib.finding
import data.lib.lifecycle
import data.lib.schedule

findings := toolkit.settle({finding.at(resyncing, toolkit.ready.path)}) if {
	_routine
	resyncing := finding.healthy("ReconciliationSucceeded", $"Applied revision: {_applied}; a routine resync is under way")
} else := toolkit.judge(_own | dependencies.hopeless)

edges := references.edges

requires := references.requirements

# Without a history, only Ready's time hints at the last run, since each run turns it Unknown and back.
notes contains {"reason": "IntervalMissed", "message": message, "path": toolkit.ready.path} if {
	toolkit.ready.status == "True"
	_last_result == ""
	not field.flag("spec.suspend")
	schedule.lapsed(_interval, toolkit.ready.since)
	message := $"Ready has not changed since {toolkit.ready.since}, although a run is due every {_interval}"
}

_own contains _behind if toolkit.ready.status == "True"

_own contains finding.at(schedule.lapsed(_interval, field.text(path)), path) if {
	toolkit.ready.status == "True"
	toolkit.spec_applied
	path := "status.history.0.lastReconciled"
}

_own contains finding.since(finding.at(_failed_before, toolkit.ready.path), _failing_since) if {
	_running
	not _edited_since
}

# Status is not touched during a deletion. The finalizer stays until the objects are pruned.
_own contains finding.live(finding.since(finding.degraded("PruneFailed", event.message), lifecycle.deleting.since)) if {
	event := events.warning(["*"], lifecycle.deleting.since)
	startswith(event.message, "pruning for deleted resource failed")
}

_edited_since if condition.get("Healthy").stale

_behind := toolkit.source_ahead(references.source, _applied, "status.lastAppliedRevision") if {
	_applied != ""
	offered := other.text(references.source, "status.artifact.revision")
	offered != ""
	_commit(offered) != _commit(_applied)
}

_failed_before := finding.degraded(_last_result, $"{_last_error}; it is trying again") if {
	not _last_result in {"", "ReconciliationSucceeded"}
	field.text("status.history.0.metadata.revision") == _in_hand
} else := finding.degraded(event.reason, $"{event.message}; it is trying again") if {
	_in_hand != _applied
	other.text(references.source, "status.artifact.revision") == _in_hand
	event := events.warning(_unrecorded, "")
	snapshot.time(event.last) > snapshot.time(other.text(references.source, "status.artifact.lastUpdateTime"))
}

# The history has no entry for a build that failed, and releases before Flux 2.7 keep none.
default _unrecorded := ["ArtifactFailed", "BuildFailed"]

_unrecorded := ["*Failed"] if _last_result == ""

_last_error := event.message if {
	event := events.warning([_last_result], field.text("status.history.0.lastReconciled"))
} else := $"the last attempt at revision {_in_hand} ended in {_last_result}"

_failing_since := field.text("status.history.0.firstReconciled") if {
	not _last_result in {"", "ReconciliationSucceeded"}
} else := toolkit.ready.since

_routine if {
	_running
	_in_hand == _applied
	_last_run_succeeded
	not _slow
}

# It looked at a dependency during that one's own resync, and looks again in half a minute.
_routine if {
	toolkit.ready.status == "False"
	toolkit.ready.reason == "DependencyNotReady"
	endswith(toolkit.ready.message, "is not ready")
	_last_result != ""
	_last_run_succeeded
	references.source
	every target in references.dependencies {
		other.condition(snapshot.get(target), "Ready").status != "False"
	}
	not _slow
}

_last_run_succeeded if {
	toolkit.spec_applied
	not field.flag("spec.suspend")
	_applied != ""
	field.text("status.lastAttemptedRevision") == _applied
	not _behind
	not condition.is("Healthy", "False")
	_succeeded_on_time
}

# A failure that left no entry in the history shows as a longer gap than the interval.
_succeeded_on_time if {
	_last_result == "ReconciliationSucceeded"
	last := field.text("status.history.0.lastReconciled")
	snapshot.time(toolkit.ready.since) - snapshot.time(last) < (1.5 * schedule.seconds(_interval)) + 60
	not _warned_after(last)
}

_succeeded_on_time if {
	_last_result == ""
	not condition.is("Healthy", "Unknown")
	not events.warning(["*"], "")
}

_warned_after(timestamp) if snapshot.time(events.warning(["*"], "").last) > snapshot.time(timestamp)

# A resync that hangs in its health checks has found something broken.
_slow if {
	usual := [seconds | seconds := schedule.seconds(field.text("status.history.0.lastReconciledDuration"))]
	snapshot.age(toolkit.ready.since) > 45 + (3 * sum(usual))
}

_running if {
	toolkit.ready.status == "Unknown"
	toolkit.ready.reason == "Progressing"
	not toolkit.ready.stale
}

# While a revision is being fetched, only the message names it.
_in_hand := regex.find_all_string_submatch_n(`for revision (\S+)`, condition.get("Reconciling").message, 1)[0][1]

# Flux 2.0 changed revisions from main/1a2b to main@sha1:1a2b.
_commit(revision) := regex.replace(revision, `^.*[/:]`, "")

_applied := field.text("status.lastAppliedRevision")

_last_result := field.text("status.history.0.lastReconciledStatus")

_interval := field.text("spec.interval")
