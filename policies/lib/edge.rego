# METADATA
# description: Builds edges to other objects. A target is a look-up's result, or has kind and name.
package lib.edge

# While this object waits, a failure of the target is its failure too.
blocks(target) := {"type": "blocks", "to": target}

# An unhealthy target is shown as the cause, but changes no verdict.
explains(target) := {"type": "explains", "to": target}

# The target is the cause even though it is not unhealthy itself, as with a used-up quota.
blames(target, reason, message) := {"type": "explains", "to": target, "reason": reason, "message": message}
