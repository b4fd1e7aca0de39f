# METADATA
# title: Argo CD Application
# description: >-
#   It must be both Healthy and Synced, lately and for the source that the spec names, with no error condition and no
#   sync pending or under way. A failed sync counts only if it was of the revision that is wanted now.
# related_resources:
#   - ref: https://github.com/argoproj/argo-cd/blob/v3.5.1/pkg/apis/application/v1alpha1/types.go
#   - ref: https://github.com/argoproj/argo-cd/blob/v3.5.1/controller/appcontroller.go
# custom:
#   project: Argo
#   kinds:
#     argoproj.io: [Application]
#   no_health:
#     argoproj.io: [AppProject]
#   parameters:
#     refreshInterval:
#       description: The longest that Argo CD's timeout.reconciliation may be. The default is 1h. Use 0s if it is off.
#       type: string
#   reasons:
#     IntervalMissed:
#       meaning: Argo CD has not compared the application for hours, so its status is out of date.
#       next: Check that the application controller runs. If polling is off, set the parameter refreshInterval to 0s.
#     OutOfSync:
#       meaning: The live objects differ from the source.
#       next: Run `argocd app diff`, and sync the application if it does not do so by itself.
#     SyncFailed:
#       meaning: The sync of the wanted revision, or one of its hooks, failed.
#       next: Read status.operationState.syncResult for the resource that failed.
package argo.application

import data.argo.resources
import data.lib.edge
import data.lib.finding
import data.lib.lifecycle
import data.lib.phases
import data.lib.schedule

# An invalid spec is never compared, so its error stands beside the status of the previous one.
findings := lifecycle.settle_unversioned({_not_compared}) if {
	_not_compared
	not condition.get("InvalidSpecError")
} else := lifecycle.settle_unversioned(_found)

# Status has no observed generation, but it repeats the source and destination that it describes.
_not_compared := finding.at(finding.progressing("StaleStatus", $"the status is for the previous {key}"), path) if {
	key := [key | some key in _repeated; _differs(key)][0]
	path := $"status.sync.comparedTo.{key}"
}

_repeated := ["source", "sources", "destination.namespace", "destination.server", "destination.name"]

_differs(key) if {
	_compared
	wanted := _settings(field.value($"spec.{key}"))
	wanted != set()
	wanted != {setting | some setting in _settings(field.value($"status.sync.comparedTo.{key}"))}
	not _overridden(key)
}

_compared if field.text("status.sync.comparedTo.source.repoURL") != ""

_compared if field.list("status.sync.comparedTo.sources") != []

_overridden("source") if field.list("spec.sources") != []

# A cluster is known by its address or its name, and the status may hold either.
_overridden(key) if {
	key in {"destination.server", "destination.name"}
	field.text($"status.sync.comparedTo.{key}") == ""
}

# Argo CD drops empty values when it copies a source.
_settings(value) := {setting |
	walk(value, setting)
	[_, leaf] := setting
	not type_name(leaf) in {"array", "null", "object"}
	not leaf in {"", false}
}

_health := phases.judge({
	"field": "status.health.status",
	"message": "status.health.message",
	"healthy": ["Healthy"],
	"progressing": ["Progressing", "Missing"],
	"suspended": ["Suspended"],
	"degraded": ["Degraded"],
})

_found contains _naming(_health, resources.unwell(field.text("status.health.status")))

# Suspended health means that one resource is paused. Argo CD still works on the rest, so the others are live.
_found contains _unhidden(f) if some f in _sync

# Conditions have no status here: being in the list is the signal.
_found contains finding.live(finding.headline(object.union(finding.from("Degraded", c), {"reason": c.type}))) if {
	some c in condition.all("status.conditions")
	endswith(c.type, "Error")
}

_found contains finding.at(schedule.lapsed(interval, field.text(path)), path) if {
	path := "status.reconciledAt"
	not _skipped
	interval := object.get(input.params, "refreshInterval", "1h")
}

_found contains finding.suspended("ReconciliationDisabled", "argocd.argoproj.io/skip-reconcile is set") if _skipped

_sync contains finding.at(finding.progressing("SyncPending", "a sync has been asked for"), "operation") if {
	field.map("operation") != {}
}

_sync contains finding.at(finding.progressing("RefreshPending", "a refresh has been asked for"), path) if {
	path := ["metadata", "annotations", "argocd.argoproj.io/refresh"]
	field.text(path) != ""
}

_sync contains _naming(finding.at(failed, _phase_path), resources.failed_to_sync) if {
	_sync_failed
	failed := finding.degraded("SyncFailed", _operation_message)
}

_sync contains _naming(f, resources.out_of_sync) if {
	f := phases.judge({"field": "status.sync.status", "healthy": ["Synced"], "progressing": ["OutOfSync"]})
	f.status != "Healthy"
}

_sync contains finding.headline(finding.at(finding.progressing("Syncing", _operation_message), _phase_path)) if {
	field.text(_phase_path) in {"Running", "Terminating"}
}

# A first sync often needs a retry or two, while a CRD or a webhook comes up.
_sync_failed if {
	field.text(_phase_path) == "Running"
	field.number("status.operationState.retryCount", 0) > 2
}

_sync_failed if {
	field.text(_phase_path) in {"Failed", "Error"}
	field.map("operation") == {}
	_revisions("status.operationState.syncResult") in {_revisions("status.sync"), ["", []]}
}

notes contains {"reason": c.type, "message": c.text, "path": c.path} if {
	some c in condition.all("status.conditions")
	endswith(c.type, "Warning")
}

edges contains edge.explains(target) if {
	_deploys_here
	field.text("status.health.status") in {"Degraded", "Progressing"}
	some target in resources.managed
}

edges contains edge.explains(target) if {
	_deploys_here
	_sync_failed
	some target in resources.failed_to_sync
}

# The summary names no resource, so the first that it is about is added, unless the message has its words already.
_naming(f, listed) := finding.detail(f, resources.described(listed)) if {
	f.status != "Healthy"
	listed != []
	not _quotes(f.message, listed[0].message)
} else := f

_quotes(text, words) if {
	words != ""
	contains(text, words)
}

_skipped if lower(field.text(["metadata", "annotations", "argocd.argoproj.io/skip-reconcile"])) == "true"

_deploys_here if field.text("spec.destination.server") == "https://kubernetes.default.svc"

_deploys_here if field.text("spec.destination.name") == "in-cluster"

_unhidden(f) := f if {
	lifecycle.deleting
} else := finding.live(f)

_phase_path := "status.operationState.phase"

_operation_message := finding.first_text([
	field.text("status.operationState.message"),
	$"the sync is {field.text(_phase_path)}",
])

_revisions(path) := [field.text($"{path}.revision"), field.list($"{path}.revisions")]
