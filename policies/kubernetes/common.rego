# METADATA
# description: What the policies for Kubernetes' own kinds share.
package kubernetes.common

import data.lib.edge
import data.lib.finding
import data.lib.lifecycle

# Waits with a natural bound get as long as a Deployment's default progress deadline.
bounded(f) := finding.stuck_after(f, "10m")

# Like lifecycle.settle, with a bound on how long finalizers may take.
settle(found) := {bounded(lifecycle.deleting)} if {
	lifecycle.deleting
} else := lifecycle.settle(found)

# The API server answers with an empty status until a controller has written one.
reported if field.map("status") != {}

serving(f, available) := finding.down(f) if {
	available == 0
} else := finding.partial(f)

# The newest Event is a warning with one of these reasons, and is still being repeated.
# Retries back off to a quarter of an hour.
warning(reasons) := event if {
	events := snapshot.events(input)
	event := events[count(events) - 1]
	event.type == "Warning"
	event.reason in reasons
	not _older_than(event.last, 1800)
}

_older_than(timestamp, seconds) if snapshot.age(timestamp) > seconds

from_event(status, event) := {"status": status, "reason": event.reason, "message": event.message, "since": event.first}

# Only a ReplicaSet has a condition for this; other controllers say it in Events alone.
create_failure := from_event("Degraded", warning({"FailedCreate"}))

quota_edges(message) := {edge.blames({"group": "", "kind": "ResourceQuota", "name": match[1]}, "QuotaExceeded", match[2]) |
	some match in regex.find_all_string_submatch_n(`(?:exceeded|failed) quota: ([a-z0-9.-]+)[,:] (.*)`, message, 1)
}

default owner := {}

owner := [ref | some ref in field.list("metadata.ownerReferences"); ref.controller == true][0]

plural(1, noun) := $"1 {noun}"

plural(n, noun) := $"{n} {noun}s" if n != 1
