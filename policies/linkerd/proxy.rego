# METADATA
# title: Linkerd proxy
# description: Notes a running pod that should have the mesh's proxy and does not, as when the injector was down.
# related_resources:
#   - ref: https://linkerd.io/2.16/features/proxy-injection/
# custom:
#   project: Linkerd
#   checks:
#     core: [Pod]
package linkerd.proxy

import data.kubernetes.mesh

notes contains mesh.unmeshed("Linkerd", "linkerd-proxy") if _choice in {"enabled", "ingress"}

_annotation := ["metadata", "annotations", "linkerd.io/inject"]

_choice := field.text(_annotation) if {
	field.has(_annotation)
} else := other.text(mesh.namespace, _annotation)
