# METADATA
# title: Collector, target allocator and OpAMP bridge
# description: >-
#   Ready says only that the operator reconciled, so the count of ready pods decides. None ready is Degraded, except
#   in the first ten minutes. Where no count is kept, as for a sidecar, the recorded version is the evidence.
# related_resources:
#   - ref: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/internal/status/collector/collector.go
#   - ref: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/internal/status/collector/handle.go
#   - ref: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/internal/status/targetallocator/handle.go
#   - ref: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/internal/status/opampbridge/handle.go
#   - ref: https://github.com/open-telemetry/opentelemetry-operator/blob/v0.120.0/internal/status/collector/handle.go
# custom:
#   project: OpenTelemetry operator
#   kinds:
#     opentelemetry.io: [OpAMPBridge, OpenTelemetryCollector, TargetAllocator]
#   no_health:
#     opentelemetry.io: [Instrumentation]
#   reasons:
#     ReconcileFailing:
#       meaning: The operator has met the same error for ten minutes, and reports it only in an Event.
#       next: Fix what the error names. The operator tries again by itself.
package opentelemetry.collector

import data.lib.counts
import data.lib.events
import data.lib.finding
import data.lib.standard

findings := standard.judge_with({"good": ["Ready"]}, _own)

_own contains finding.suspended("Unmanaged", "spec.managementState is unmanaged") if {
	field.text("spec.managementState") == "unmanaged"
}

# Only collectors of newer releases have Ready. Otherwise an error leaves the status as it was.
_own contains finding.cause(events.retried("ReconcileFailing", ["Error"])) if not condition.get("Ready")

_own contains _pods(_counts[0], _counts[1])

_own contains finding.at(finding.healthy("Reconciled", $"at version {version}"), "status.version") if {
	not _counts
	version := field.text("status.version")
	version != ""
}

_counts := [to_number(part) | some part in split(text, "/")] if {
	field.text("spec.mode") != "sidecar"
	text := field.text("status.scale.statusReplicas")
	regex.match(`^\d+/\d+$`, text)
}

_wanted(total) := total if {
	field.text("spec.mode") == "daemonset"
} else := max([total, field.number("spec.replicas", 1)])

_pods(ready, total) := f if {
	f := counts.none("NoPodReady", _tally(ready, total))
	not _young
} else := counts.judge("PodsReady", "PodsNotReady", _tally(ready, _wanted(total)))

_tally(ready, wanted) := counts.of(ready, wanted, "pods ready", "status.scale.statusReplicas")

_young if snapshot.age(field.text("metadata.creationTimestamp")) < 600
