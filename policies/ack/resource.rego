# METADATA
# title: ACK resource
# description: >-
#   ACK.Terminal, a reference that cannot be resolved, or a failed state in AWS is a failure even beside
#   ACK.ResourceSynced True. ACK.Recoverable is a failure where only a person can end it, as with access denied.
#   Healthy needs ACK.ResourceSynced True, and Ready True where it is written.
# related_resources:
#   - ref: https://github.com/aws-controllers-k8s/runtime/blob/v0.62.0/pkg/condition/condition.go
#   - ref: https://github.com/aws-controllers-k8s/runtime/blob/v0.62.0/pkg/errors/resource_reference.go
#   - ref: https://github.com/aws-controllers-k8s/runtime/blob/v0.62.0/pkg/runtime/reconciler.go
# custom:
#   project: AWS Controllers for Kubernetes
#   kinds:
#     "*.services.k8s.aws": ["*"]
#   reasons:
#     ACK.Terminal:
#       meaning: AWS or the controller refused the spec, and retries have stopped until the spec changes.
#       next: Correct what the message names and apply again. If the AWS object already exists, adopt it.
#     ACK.Recoverable:
#       meaning: The last call to AWS failed and is retried without limit.
#       next: Throttling passes by itself. For access denied, extend the policy of the controller's IAM role.
#     ReferenceFailed:
#       meaning: A referenced resource is terminal, or lies in a namespace that may not be referred to.
#       next: Fix the referenced resource first; this one then goes on by itself.
#     ReferencePending:
#       meaning: A referenced resource is absent or not yet synced.
#       next: Check the name in the Ref field, and the state of that resource.
#     RegionChanged:
#       meaning: The controller will not move an AWS object. It ignores this resource, and says so only in its log.
#       next: Put the services.k8s.aws/region annotation back, or create a new resource in the other region.
#     create-failed:
#       meaning: AWS accepted the request, and then could not make the object.
#       next: Read the object's events in AWS, then delete the resource and create it again.
#     NotSynced:
#       meaning: The AWS object does not match the spec yet.
#       next: Wait. Databases and clusters can take an hour.
#     NoStatus:
#       meaning: No controller has written a condition.
#       next: Check that the service's controller runs, and that an AWS object to adopt or read exists.
package ack.resource

import data.ack.references
import data.ack.sync
import data.lib.cloud
import data.lib.edge
import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle_unversioned(_problems) if {
	_problems != set()
} else := lifecycle.settle_unversioned(_synced)

notes := sync.notices

edges contains edge.blocks(target) if some target in references.targets

requires := references.absent

polarity := {"ACK.Advisory": "neutral", "ACK.IAMRoleSelected": "neutral"}

_in_sync if {
	condition.is("ACK.ResourceSynced", "True")
	_true_or_absent("Ready")
}

_true_or_absent(name) if condition.is(name, "True")

_true_or_absent(name) if not condition.path(name)

_problems contains f if some f in sync.errors

_problems contains f if {
	not _in_sync
	some f in cloud.failures("status")
}

# The generated code clears the ACK.Terminal that a service's own hook sets for such a state.
_problems contains _given_up(f) if {
	_in_sync
	some f in cloud.objections("status")
}

_problems contains finding.terminal(finding.at(finding.degraded("RegionChanged", message), path)) if {
	path := ["metadata", "annotations", "services.k8s.aws/region"]
	wanted := field.text(path)
	wanted != ""
	actual := field.text("status.ackResourceMetadata.region")
	not actual in {"", wanted}
	message := $"it exists in {actual}, and its annotation asks for {wanted}"
}

_problems contains _unresolved(c) if {
	not condition.is("ACK.ReferencesResolved", "True")
	c := condition.get("ACK.ReferencesResolved")
}

# A controller that calls the resource synced makes no further attempt.
_given_up(f) := finding.terminal(f) if {
	regex.match(`(?i)^creat(e|ion)[-_]?failed$`, f.reason)
} else := f

_unresolved(c) := finding.live(sync.from("Degraded", "ReferenceFailed", c)) if {
	c.status == "False"
	not references.fixed
} else := sync.from("Progressing", "ReferencePending", c)

_synced contains finding.at(finding.healthy("ResourceSynced", "in sync with AWS"), path) if {
	_in_sync
	path := condition.path("ACK.ResourceSynced")
}

_synced contains _unsynced(c) if {
	c := condition.get("ACK.ResourceSynced")
	c.status != "True"
}

# Ready copies ACK.ResourceSynced, so it adds something only where the two disagree.
_synced contains sync.from("Progressing", "NotReady", c) if {
	c := condition.get("Ready")
	c.status != "True"
	condition.is("ACK.ResourceSynced", "True")
}

_synced contains finding.at(finding.progressing("NotSynced", message), "status.conditions") if {
	condition.all("status.conditions") != {}
	not condition.get("ACK.ResourceSynced")
	message := "there is no ACK.ResourceSynced condition yet"
}

_unsynced(c) := sync.from("Progressing", "LateInitializing", late) if {
	late := condition.get("ACK.LateInitialized")
	late.status == "False"
} else := object.union(sync.from("Progressing", "NotSynced", c), {"message": $"{c.text}; AWS reports {state}"}) if {
	state := field.value("status.status")
	is_string(state)
} else := sync.from("Progressing", "NotSynced", c)
