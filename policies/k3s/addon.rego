# METADATA
# title: k3s Addon
# description: >-
#   An Addon has no status, and tells only in Events that its manifest cannot be applied. That is usual while the server
#   starts, so it is a failure after five minutes.
# related_resources:
#   - ref: https://github.com/k3s-io/k3s/blob/43bde46d3fdd686a28ad2235d0153b81eb916afe/pkg/deploy/controller.go
# custom:
#   project: k3s
#   checks:
#     k3s.cattle.io: [Addon]
#   context: [Event]
package k3s.addon

import data.lib.events
import data.lib.finding

# The server tries again every 15 seconds, and then the Event is written at least every five minutes.
findings contains finding.stuck_after(finding.since(refusal, event.first), "5m") if {
	event := events.warning(["*ManifestFailed"], "")
	event.last > _applied
	snapshot.age(event.last) < 600
	refusal := finding.progressing(event.reason, event.message)
}

_applied := max({""} | {event.last | some event in snapshot.events(input); event.reason == "AppliedManifest"})
