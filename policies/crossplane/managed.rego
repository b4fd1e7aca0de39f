# METADATA
# title: Crossplane managed resource
# description: >-
#   Ready must be True. Synced False or a failed asynchronous operation is a failure even beside Ready True, unless
#   the resource is only waiting for one that it refers to. Ready False is the provider still working.
#   The cloud's own state outranks both where it says that the resource has failed or is switched off.
# related_resources:
#   - ref: https://github.com/crossplane/crossplane/blob/v2.3.4/apis/core/v2/condition.go
#   - ref: https://github.com/crossplane/crossplane-runtime/blob/v2.4.0/pkg/reconciler/managed/reconciler.go
#   - ref: https://github.com/crossplane/upjet/blob/v2.4.2/pkg/resource/conditions.go
#   - ref: https://github.com/crossplane/upjet/issues/226
#   - ref: https://github.com/crossplane/upjet/issues/679
#   - ref: https://github.com/crossplane-contrib/provider-aws/tree/5098e0d1dadcc483149b34e057a01574b7a3be66/pkg/controller
# custom:
#   project: Crossplane
#   kinds:
#     "*.crossplane.io": ["*"]
#     "*.upbound.io": ["*"]
#     apiextensions.crossplane.io: [Usage]
#     protection.crossplane.io: [Usage, ClusterUsage]
#   no_health:
#     "*.crossplane.io": [ProviderConfig, ClusterProviderConfig, "*ProviderConfigUsage", StoreConfig]
#     "*.upbound.io": [ProviderConfig, ClusterProviderConfig, "*ProviderConfigUsage", StoreConfig]
#     "*.fn.crossplane.io": ["*"]
#     meta.pkg.crossplane.io: ["*"]
#   reasons:
#     ReconcileError:
#       meaning: The provider's last call failed, so the external resource may not match the spec.
#       next: The message is the cloud's. For a connect error, check the ProviderConfig and its credentials.
#     ReconcilePaused:
#       meaning: The provider leaves this resource alone.
#       next: Remove the crossplane.io/paused annotation, or give it management policies, to resume.
#     Unavailable:
#       meaning: The external resource exists and is not ready for use, as during a change.
#       next: Read status.atProvider for the cloud's own state.
package crossplane.managed

import future.keywords.not

import data.crossplane.composite
import data.crossplane.reconcile
import data.lib.cloud
import data.lib.edge
import data.lib.finding

findings := reconcile.judge(_asynchronous | _external)

# Published configurations put their composites in these groups too.
edges := composite.edges | {edge.blocks(target) | some target in reconcile.absent}

requires := reconcile.absent

_asynchronous contains finding.vague(_failure(c)) if {
	c := condition.get("LastAsyncOperation")
	c.status == "False"
	not condition.get("Synced").stale
	not _outlived(c)
}

_asynchronous contains finding.from("Progressing", c) if {
	c := condition.get("AsyncOperation")
	c.reason == "Ongoing"
}

_asynchronous contains finding.from(status, c) if {
	c := condition.get("UpToDate")
	c.status == "False"
	status := {"UpdateRequested": "Progressing", "UpdateFailed": "Degraded"}[c.reason]
	not c.stale
}

# Many providers say Available once a resource exists, and Unavailable for a change, a failure and a stop alike.
_external contains f if some f in cloud.failures("status.atProvider")

_external contains f if {
	_in_sync
	some f in cloud.objections("status.atProvider")
	_settled(f.status)
}

_external contains finding.at(finding.suspended("Disabled", "the distribution is deployed and disabled"), path) if {
	_in_sync
	field.value("status.atProvider.distribution.status") == "Deployed"
	path := "status.atProvider.distribution.distributionConfig.enabled"
	field.value(path) == false
}

# Providers can leave a failed creation on record after a later attempt has made the resource.
_outlived(c) if {
	c.reason in {"ApplyFailure", "AsyncCreateFailure"}
	_in_sync
	ready := condition.get("Ready")
	ready.status == "True"
	snapshot.time(ready.since) > snapshot.time(c.since)
}

_in_sync if {
	condition.is("Synced", "True")
	reconcile.synced == set()
}

_settled("Suspended")

_settled("Degraded") if condition.is("Ready", "True")

_failure(c) := finding.live(finding.from("Degraded", c)) if {
	c.reason in {"DestroyFailure", "AsyncDeleteFailure"}
} else := finding.from("Degraded", c)
