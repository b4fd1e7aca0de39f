# METADATA
# title: ACK FieldExport and IAMRoleSelector
# description: >-
#   These write conditions only on failure, so they are Healthy without any. A FieldExport also says nothing while
#   it waits for its source, so it is Progressing when the dump shows that source unsynced.
# related_resources:
#   - ref: https://github.com/aws-controllers-k8s/runtime/blob/main/pkg/runtime/field_export_reconciler.go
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
	snapshot.collected(object.remove(_source, ["name"]))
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
