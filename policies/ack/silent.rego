# METADATA
# title: ACK FieldExport and IAMRoleSelector
# description: >-
#   These write conditions only on failure. A FieldExport gets an empty list of them once it has exported its value,
#   and no status at all while it waits for its source. An IAMRoleSelector never has a status.
# related_resources:
#   - ref: https://github.com/aws-controllers-k8s/runtime/blob/v0.62.0/pkg/runtime/field_export_reconciler.go
# custom:
#   project: AWS Controllers for Kubernetes
#   kinds:
#     services.k8s.aws: [FieldExport, IAMRoleSelector]
#   reasons:
#     ACK.Terminal:
#       meaning: The export cannot work as it is written.
#       next: Correct spec.from.path or spec.to.
#     ACK.Recoverable:
#       meaning: The last export failed and is retried.
#       next: Check that the target ConfigMap or Secret exists, and that the path has a value.
#     NotExported:
#       meaning: The value has not been exported yet.
#       next: Check that the source exists in this namespace, and that its service's controller runs.
#     SourceNotSynced:
#       meaning: Nothing is exported until the source resource is synced.
#       next: Look at the source resource.
package ack.silent

import data.ack.sync
import data.lib.edge
import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle_unversioned(_problems) if {
	_problems != set()
} else := lifecycle.settle_unversioned({finding.healthy("NoErrors", "no error is reported")})

notes := sync.notices

edges contains edge.blocks(_source)

requires contains object.union(_source, {"apiVersion": $"{_source.group}/v1alpha1", "path": "spec.from.resource"}) if {
	_can_tell(object.remove(_source, ["name"]))
}

_can_tell(query) if snapshot.collected(query)

# The controller adds its finalizer and then writes nothing only if the source is absent or not synced.
_can_tell(query) if {
	not field.has("status.conditions")
	"finalizers.services.k8s.aws/FieldExport" in field.list("metadata.finalizers")
	snapshot.holds(query)
}

_problems contains finding.vague(object.union(lifecycle.no_status, {"reason": "NotExported", "message": message})) if {
	input.kind == "FieldExport"
	not field.has("status.conditions")
	message := "nothing has been exported yet"
}

_problems contains f if some f in sync.errors

_problems contains finding.at(finding.progressing("SourceNotSynced", message), "spec.from.resource") if {
	source := snapshot.get(_source)
	not _synced(source)
	message := $"waiting for {source.kind} {source.name} to be synced"
}

_synced(source) if other.condition(source, "ACK.ResourceSynced").status == "True"

_source := target if {
	target := {key: field.text($"spec.from.resource.{key}") | some key in ["group", "kind", "name"]}
	not "" in target
}
