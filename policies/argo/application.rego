# METADATA
# title: Argo CD Application
# description: >-
#   It must be both Healthy and Synced, with no error condition and no sync under way. A failed sync counts only if it
#   was of the revision that is wanted now.
# related_resources:
#   - ref: https://github.com/argoproj/argo-cd/blob/master/pkg/apis/application/v1alpha1/types.go
# custom:
#   project: Argo
#   kinds:
#     argoproj.io: [Application]
#   no_health:
#     argoproj.io: [AppProject]
#   reasons:
#     OutOfSync:
#       meaning: The live objects differ from the source.
#       next: Run `argocd app diff`, and sync the application if it does not do so by itself.
#     SyncFailed:
#       meaning: The sync of the wanted revision, or one of its hooks, failed.
#       next: Read status.operationState.syncResult for the resource that failed.
package argo.application

import data.lib.edge
import data.lib.finding
import data.lib.lifecycle
import data.lib.phases

findings := lifecycle.settle_unversioned(_found)

_found contains phases.judge({
	"field": "status.health.status",
	"message": "status.health.message",
	"healthy": ["Healthy"],
	"progressing": ["Progressing", "Missing"],
	"suspended": ["Suspended"],
	"degraded": ["Degraded"],
})

# Suspended health means that one resource is paused. Argo CD still works on the rest, so the others are live.
_found contains _unhidden(f) if some f in _sync

# Conditions have no status here: being in the list is the signal.
_found contains finding.live(finding.headline(object.union(finding.from("Degraded", c), {"reason": c.type}))) if {
	some c in condition.all("status.conditions")
	endswith(c.type, "Error")
}

_sync contains f if {
	f := phases.judge({"field": "status.sync.status", "healthy": ["Synced"], "progressing": ["OutOfSync"]})
	f.status != "Healthy"
}

_sync contains finding.headline(finding.at(finding.progressing("Syncing", _operation_message), _phase_path)) if {
	field.text(_phase_path) in {"Running", "Terminating"}
}

_sync contains finding.at(finding.degraded("SyncFailed", _operation_message), _phase_path) if {
	field.text(_phase_path) in {"Failed", "Error"}
	_revisions("status.operationState.syncResult") in {_revisions("status.sync"), ["", []]}
}

notes contains {"reason": c.type, "message": c.text, "path": c.path} if {
	some c in condition.all("status.conditions")
	endswith(c.type, "Warning")
}

edges contains edge.explains(target) if {
	_deploys_here
	field.text("status.health.status") in {"Degraded", "Progressing"}
	some index, _ in field.list("status.resources")
	target := {key: field.text($"status.resources.{index}.{key}") | some key in ["group", "kind", "namespace", "name"]}
	target.kind != ""
	target.name != ""
}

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
