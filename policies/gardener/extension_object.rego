# METADATA
# title: Gardener extension object
# description: >-
#   There must be no recorded error, and the last operation must have succeeded for the current generation and the
#   latest request. Health conditions count where the extension writes them.
# related_resources:
#   - ref: https://github.com/gardener/gardener/blob/v1.149.3/pkg/utils/kubernetes/health/extensions.go
# custom:
#   project: Gardener
#   kinds:
#     extensions.gardener.cloud: [BackupBucket, BackupEntry, Bastion, ContainerRuntime, ControlPlane, DNSRecord,
#       Extension, Infrastructure, Network, OperatingSystemConfig, SelfHostedShootExposure, Worker]
#     core.gardener.cloud: [BackupBucket, BackupEntry]
#   no_health:
#     extensions.gardener.cloud: [Cluster]
#   reasons:
#     OperationRequested:
#       meaning: Gardener has asked for an operation, and the extension has not finished it.
#       next: Check that the extension for spec.type is installed and running in this seed.
#     LastError:
#       meaning: The last attempt failed and is retried.
#       next: Read the message and the extension's log.
package gardener.extension_object

import data.gardener.state
import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle_failures_first(union({
	state.operation, state.no_operation, state.unobserved, state.requested, _own,
}))

_own contains state.health(c) if {
	some name, c in condition.all("status.conditions")
	regex.match(`(Healthy|Ready|Available)$`, name)
}

# The annotation has nanoseconds and the status does not.
_own contains finding.at(finding.progressing("OperationRequested", message), "metadata.annotations") if {
	asked := field.text(["metadata", "annotations", "gardener.cloud/timestamp"])
	done := field.text("status.lastOperation.lastUpdateTime")
	floor(snapshot.time(asked)) > snapshot.time(done)
	message := $"an operation was requested at {asked}, and the last one dates from {done}"
}
