# METADATA
# title: Kind without health
# description: >-
#   An object that reports nothing can still be waiting for a finalizer. This policy judges the kinds that other
#   policies list under no_health, while they are being deleted.
# related_resources:
#   - ref: https://kubernetes.io/docs/concepts/overview/working-with-objects/finalizers/
# custom:
#   reasons:
#     Deleting:
#       meaning: The object was deleted, and a finalizer keeps it until some controller has cleaned up.
#       next: Check the controller that owns the finalizer. Remove the finalizer by hand only if that is gone for good.
package fallback.no_health

import data.lib.finding
import data.lib.lifecycle

# Other projects' objects may be waiting for a cloud resource that takes an hour to go.
findings := {finding.stuck_after(lifecycle.deleting, "10m")} if {
	regex.match(`^[a-z]*$|\.k8s\.io$`, input.group)
} else := {lifecycle.deleting}
