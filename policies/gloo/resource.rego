# METADATA
# title: Gloo resources
# description: >-
#   Every controller that reports must say Accepted, as a word or as its number. Warning means partly invalid, and is
#   a failure. Kinds on which Gloo may never report keep an empty status, which is no verdict.
# related_resources:
#   - ref: https://github.com/solo-io/solo-kit/blob/0860a88b46cedbb5a344132a91515555a92267ce/api/v1/status.proto
#   - ref: https://github.com/solo-io/gloo/blob/8d57572e5513446be6561ae7b7c498e125979ed8/projects/gloo/pkg/syncer/setup/setup_syncer.go
# custom:
#   project: Gloo
#   kinds:
#     enterprise.gloo.solo.io: [AuthConfig]
#     gateway.solo.io:
#       [Gateway, HttpListenerOption, ListenerOption, MatchableHttpGateway, MatchableTcpGateway, RouteOption,
#        RouteTable, VirtualHostOption, VirtualService]
#     gloo.solo.io: [Proxy, Settings, Upstream, UpstreamGroup]
package gloo.resource

import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle({finding.unchecked("NoHealth", "Gloo reports nothing about it")}) if {
	_reports == set()
	input.kind in {"Settings", "HttpListenerOption", "ListenerOption"}
	field.has("status")
} else := lifecycle.settle({_judged(path) | some path in _reports})

_reports contains ["status", "statuses", name] if some name, _ in field.map("status.statuses")

_reports contains ["status"] if field.has("status.state")

_judged(path) := finding.at(
	{
		"status": object.get(_statuses, state, "Unknown"),
		"reason": state,
		"message": finding.first_text([field.text(array.concat(path, ["reason"])), $"the state is {state}"]),
	},
	array.concat(path, ["state"]),
) if {
	written := field.text(array.concat(path, ["state"]))
	state := object.get(_words, written, written)
}

# The zero value, Pending, is often left out.
_words := {"": "Pending", "0": "Pending", "1": "Accepted", "2": "Rejected", "3": "Warning"}

_statuses := {"Pending": "Progressing", "Accepted": "Healthy", "Rejected": "Degraded", "Warning": "Degraded"}
