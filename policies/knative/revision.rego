# METADATA
# title: Knative Revision
# description: >-
#   Ready must be True; being scaled to zero is fine. A revision that gets no traffic and is not the latest of its
#   Configuration does not fail the run.
# related_resources:
#   - ref: https://github.com/knative/serving/blob/98e5ef90aa7033797aa0a61ef97f3ff7e49a3944/pkg/apis/serving/v1/revision_lifecycle.go
#   - ref: https://github.com/knative/serving/blob/98e5ef90aa7033797aa0a61ef97f3ff7e49a3944/pkg/apis/serving/v1/revision_helpers.go
# custom:
#   project: Knative
#   kinds:
#     serving.knative.dev: [Revision]
#   context: [Configuration.serving.knative.dev]
package knative.revision

import data.lib.standard

findings := standard.judge({"ready": ["Ready"]})

superseded := {"label": "old revision"} if {
	_label("routingState") == "reserve"
	_latest != input.name
} else := {"label": "old revision"} if {
	_label("routingState") == "pending"
	not _latest in {"", input.name}
}

_label(name) := field.text(["metadata", "labels", $"serving.knative.dev/{name}"])

default _latest := ""

_latest := other.text(configuration, "status.latestCreatedRevisionName") if {
	_label("configuration") != ""
	configuration := snapshot.get({"group": input.group, "kind": "Configuration", "name": _label("configuration")})
}
