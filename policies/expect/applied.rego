# METADATA
# title: Applied manifest
# description: >-
#   Compares a live object with all that its manifest sets. Defaults, additions, the order of a list and other
#   spellings of a value do not count. A difference that may be the work of admission, an autoscaler or another
#   controller is only a note.
# related_resources:
#   - ref: https://kubernetes.io/docs/tasks/manage-kubernetes-objects/declarative-config/
#   - ref: https://kubernetes.io/docs/reference/using-api/server-side-apply/#field-management
#   - ref: https://kubernetes.io/docs/concepts/containers/images/
# custom:
#   project: Any kind
#   checks:
#     "*": ["*"]
#   only_expected: true
package expect.applied

import data.expect.doubts
import data.expect.sameness
import data.expect.wording
import data.lib.finding

findings contains finding.at(_not_applied(wording.summary(_certain)), wording.place(_certain[0])) if _certain != []

findings contains finding.at(_not_applied(message), "spec.paused") if {
	field.flag("spec.paused")
	manifest := snapshot.manifest(input)
	manifest.spec.template.spec.containers
	updated := field.number("status.updatedReplicas", 0)
	running := field.number("status.replicas", 0)
	_template_pending(updated, running)
	message := $"paused with the new template pending: {updated} of {running} pods updated"
}

notes contains {"reason": "NotVerified", "message": $"{fields}: {cause}", "path": wording.place(alike[0])} if {
	some cause in {entry.doubt | some entry in _weighed; entry.doubt != ""}
	alike := [entry.difference | some entry in _weighed; entry.doubt == cause]
	fields := wording.fields(alike)
}

_weighed := [{"difference": difference, "doubt": doubt} |
	some difference in snapshot.differences(input)
	not sameness.holds(difference)
	not doubts.is_delegated(difference)
	doubt := doubts.about(difference)
]

_undoubted := [entry.difference | some entry in _weighed; entry.doubt == ""]

# Images come first, since they say best which deploy is running.
_certain := array.concat(
	[difference | some difference in _undoubted; sameness.is_image(difference)],
	[difference | some difference in _undoubted; not sameness.is_image(difference)],
)

_template_pending(updated, running) if updated < running

_template_pending(_, _) if field.number("status.observedGeneration", input.generation) < input.generation

# Any other wait concerns an earlier spec.
_not_applied(message) := finding.ranked(finding.progressing("NotApplied", message), 1000)
