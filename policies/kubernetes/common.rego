# METADATA
# description: What the policies for Kubernetes' own kinds share.
package kubernetes.common

import data.lib.edge
import data.lib.finding
import data.lib.lifecycle

# Waits with a natural bound get as long as a Deployment's default progress deadline.
bounded(f) := finding.stuck_after(f, "10m")

settle(found) := lifecycle.settle_bounded(found, "10m")

# The API server answers with an empty status until a controller has written one.
reported if field.map("status") != {}

serving(f, available) := finding.down(f) if {
	available == 0
} else := finding.partial(f)

# The warnings with these reasons that are still being repeated, oldest first. Retries back off to a quarter of an hour.
# Only an Event that tells of success ends one, since controllers also announce each new attempt.
warnings(reasons, successes) := [event |
	events := snapshot.events(input)
	fixed := max({""} | {success.last | some success in events; success.reason in successes})
	some event in events
	event.type == "Warning"
	event.reason in reasons
	event.last >= fixed
	not _older_than(event.last, 1800)
]

warning(reasons, successes) := last(warnings(reasons, successes))

last(list) := list[count(list) - 1]

_older_than(timestamp, seconds) if snapshot.age(timestamp) > seconds

from_event(status, event) := {
	"status": status,
	"reason": event.reason,
	"message": event.message,
	"since": event.first,
}

# Only a ReplicaSet has a condition for this; other controllers say it in Events alone.
create_failure := refused(from_event("Degraded", warning({"FailedCreate"}, {"SuccessfulCreate"})))

# A refusal by the API server, with advice where it comes from a quota.
refused(f) := finding.advise(f, $"Raise {match[1]} in the quota, or use less of it in the namespace.") if {
	match := captures(`exceeded quota: .*limited: ([\w./-]+)=`, f.message)[0]
} else := finding.advise(f, "Set the requests and limits that the quota asks for, or add a LimitRange.") if {
	contains(f.message, "failed quota:")
} else := f

# The quota that the API server names when it refuses a pod.
refusal_edges(message) := {edge.blames(quota, "QuotaExceeded", match[2]) |
	some match in captures(`(?:exceeded|failed) quota: ([a-z0-9.-]+)[,:] (.*)`, message)
	quota := {"group": "", "kind": "ResourceQuota", "name": match[1]}
}

# The objects that the API server says a refused pod lacks.
refusal_requires(message) := _absent_services(message) | _absent_references(message)

_absent_references(message) := {object.union(target, {"name": match[1], "message": match[0]}) |
	some pattern, target in {
		`serviceaccount "([^"]+)" not found`: {"apiVersion": "v1", "kind": "ServiceAccount"},
		`RuntimeClass "([^"]+)" not found`: {"apiVersion": "node.k8s.io/v1", "kind": "RuntimeClass", "namespace": ""},
		`no PriorityClass with name (\S+) was found`: {
			"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass",
			"namespace": "",
		},
	}
	some match in captures(pattern, message)
}

_absent_services(message) := {target |
	some match in captures(`https://([a-z0-9-]+)\.([a-z0-9-]+)\.svc\S* (service "[^"]+" not found)`, message)
	target := {"group": "", "kind": "Service", "namespace": match[2], "name": match[1], "message": match[3]}
}

captures(pattern, text) := regex.find_all_string_submatch_n(pattern, text, -1)

default owner := {}

owner := [ref | some ref in field.list("metadata.ownerReferences"); ref.controller == true][0]

# The node of the pod being judged, as a target.
node := {"group": "", "kind": "Node", "name": field.text("spec.nodeName")}

# Equal for the pods of one workload, whatever their revision.
workload(pod) := [pod.namespace, trim_suffix(name, other.text(pod, "metadata.labels.pod-template-hash"))] if {
	name := finding.first_text([other.text(pod, "metadata.ownerReferences.0.name"), pod.name])
}

unready_since := condition.get("Ready").since if {
	condition.is("Ready", "False")
} else := field.text("metadata.creationTimestamp")

# These controllers go by readiness alone. Other owners, such as a Node, may be none the worse for a pod.
masked(f) := finding.misleads_owner(f) if {
	owner.kind in {"ReplicaSet", "ReplicationController", "StatefulSet", "DaemonSet"}
} else := f

default earliest(_) := ""

earliest(timestamps) := min([[snapshot.time(timestamp), timestamp] | some timestamp in timestamps])[1]

# "a", "a and b", "a, b and c", or "a, b and 7 more".
listed(names) := _joined([$"{name}" | some name in sort(names)])

_joined(texts) := concat(" and ", texts) if {
	count(texts) <= 2
} else := $"{texts[0]}, {texts[1]} and {texts[2]}" if {
	count(texts) == 3
} else := $"{texts[0]}, {texts[1]} and {count(texts) - 2} more"

plural(1, noun) := $"1 {noun}"

plural(n, noun) := $"{n} {noun}s" if n != 1

# Whether the text holds one of these lower-case phrases. On a whole log this is far quicker than a regular expression.
mentions(text, phrases) if {
	lowered := lower(text)
	some phrase in phrases
	contains(lowered, phrase)
}
