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

import data.lib.lifecycle

findings contains lifecycle.deleting
