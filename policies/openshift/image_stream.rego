# METADATA
# title: ImageStream
# description: >-
#   A tag that could never be imported is a failure. It is a note where an earlier image still serves. The
#   samples that the cluster installs by itself are left to their operator.
# related_resources:
#   - ref: https://github.com/openshift/api/blob/2a3d73913b5a7caec4c57d5c3d04f51106ec4da3/image/v1/types.go
# custom:
#   project: OpenShift
#   kinds:
#     image.openshift.io: [ImageStream]
package openshift.image_stream

import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle(_failures | {_served})

# One note is enough: the tags of a stream nearly always fail alike.
notes contains finding.note(c) if {
	c := [failure | some i, failure in _failed_imports; not _unusable(i)][0]
	not _sample
}

_served := finding.healthy("Accepted", "no tag lacks its image") if {
	field.has("status.dockerImageRepository")
} else := finding.unchecked("NoRepository", "it has no status to judge")

_failed_imports[i] := object.union(c, {"text": $"tag {field.text($"status.tags.{i}.tag")}: {c.text}"}) if {
	field.any("status.tags.*.conditions")
	some i, _ in field.list("status.tags")
	c := condition.all($"status.tags.{i}.conditions").ImportSuccess
	c.status == "False"
}

_failures contains finding.from("Degraded", c) if {
	some i, c in _failed_imports
	_unusable(i)
	not _sample
}

_unusable(i) if field.list($"status.tags.{i}.items") == []

# The samples operator reports on these, and a cluster without a way to the registry cannot import any.
_sample if input.namespace == "openshift"
