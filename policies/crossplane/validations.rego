# METADATA
# title: Crossplane CompositionRevision and Lock
# description: >-
#   ValidPipeline and Resolved must be True where they are written; older releases write nothing. Only the newest
#   revision of a Composition can fail the run.
# related_resources:
#   - ref: https://github.com/crossplane/crossplane/blob/v2.3.4/internal/controller/apiextensions/revision/reconciler.go
#   - ref: https://github.com/crossplane/crossplane/blob/v2.3.4/apis/pkg/v1beta1/conditions.go
# custom:
#   project: Crossplane
#   kinds:
#     apiextensions.crossplane.io: [CompositionRevision]
#     pkg.crossplane.io: [Lock]
#   context: [CompositionRevision.apiextensions.crossplane.io]
package crossplane.validations

import data.lib.finding
import data.lib.standard

findings := standard.judge({"ready": [_type]}) if {
	condition.get(_type)
} else := standard.judge_with({}, {finding.unchecked("NoHealth", $"this release writes no {_type} condition")})

superseded := {"label": "old composition revision"} if {
	key := "crossplane.io/composition-name"
	labels := {key: field.text(["metadata", "labels", key])}
	some sibling in snapshot.list({"group": input.group, "kind": input.kind, "labels": labels})
	other.number(sibling, "spec.revision", 0) > field.number("spec.revision", 0)
}

_type := object.get({"Lock": "Resolved"}, input.kind, "ValidPipeline")
