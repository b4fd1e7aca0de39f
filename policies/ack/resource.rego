# METADATA
# title: ACK resource
# description: >-
#   ACK.Terminal, or a reference that cannot be resolved, is a failure even beside ACK.ResourceSynced True.
#   ACK.Recoverable is being retried. Healthy needs ACK.ResourceSynced True, and Ready True where it is written.
# related_resources:
#   - ref: https://github.com/aws-controllers-k8s/runtime/blob/main/pkg/condition/condition.go
#   - ref: https://github.com/aws-controllers-k8s/runtime/blob/main/pkg/errors/resource_reference.go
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
#     NotSynced:
#       meaning: The AWS object does not match the spec yet.
#       next: Wait. Databases and clusters can take an hour.
#     NoStatus:
#       meaning: No controller has written a condition.
#       next: Check that the service's controller runs, and that an AWS object to adopt or read exists.
package ack.resource

import data.ack.references
import data.ack.sync
import data.lib.edge
import data.lib.finding
import data.lib.lifecycle

# The first branch reads no timestamp, so that all synced objects share one evaluation.
findings := {_in_sync} if {
	condition.is("ACK.ResourceSynced", "True")
	_problems == set()
	_true_or_absent("Ready")
	not lifecycle.deleting
} else := lifecycle.settle_unversioned(_problems) if {
	_problems != set()
} else := lifecycle.settle_unversioned(_synced)

notes := sync.notices

edges contains edge.blocks(target) if some target in references.targets

polarity := {"ACK.Advisory": "neutral", "ACK.IAMRoleSelected": "neutral"}

_in_sync := finding.at(finding.healthy("ResourceSynced", "in sync with AWS"), condition.path("ACK.ResourceSynced"))

_true_or_absent(name) if condition.is(name, "True")

_true_or_absent(name) if not condition.path(name)

_problems contains f if some f in sync.errors

_problems contains finding.live(sync.from("Degraded", "ReferenceFailed", c)) if {
	condition.is("ACK.ReferencesResolved", "False")
	c := condition.get("ACK.ReferencesResolved")
}

_problems contains sync.from("Progressing", "ReferencePending", c) if {
	not condition.is("ACK.ReferencesResolved", "True")
	c := condition.get("ACK.ReferencesResolved")
	c.status != "False"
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
