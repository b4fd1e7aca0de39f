# METADATA
# title: Lineage
# description: Says how an object stands to its owner and to its replicas, for waivers and baselines.
# related_resources:
#   - ref: https://kubernetes.io/docs/tasks/configure-pod-container/static-pod/
# custom:
#   project: Any kind
#   checks:
#     "*": ["*"]
package fallback.lineage

# A Node owns its static pods, the control plane's among them, but waiving the machine says nothing about those.
stands_alone if {
	owner := snapshot.owner(input)
	[owner.group, owner.kind] == ["", "Node"]
}

# Replicas differ in their node and tokens, and agree in their images. Stored baselines hold a hash of this value.
deployed := [container.image | some container in field.value("spec.containers")]
