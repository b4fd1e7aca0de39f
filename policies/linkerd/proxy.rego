# METADATA
# title: Linkerd proxy
# description: Notes a running pod that should have the mesh's proxy and does not, as when the injector was down.
# related_resources:
#   - ref: https://github.com/linkerd/linkerd2/blob/b24cd4059841f8cee2fb7a9c2ac23a693c583579/pkg/inject/report.go
#   - ref: https://github.com/linkerd/linkerd2/blob/b24cd4059841f8cee2fb7a9c2ac23a693c583579/charts/linkerd-control-plane/values.yaml
# custom:
#   project: Linkerd
#   checks:
#     core: [Pod]
package linkerd.proxy

import data.kubernetes.mesh

notes contains mesh.unmeshed("Linkerd", "linkerd-proxy") if {
	_choice in {"enabled", "ingress"}
	not _is_exempt
}

# The namespaces that the chart keeps from its injector.
_is_exempt if input.namespace in {"kube-system", "cert-manager"}

_is_exempt if other.text(mesh.namespace, ["metadata", "labels", "config.linkerd.io/admission-webhooks"]) == "disabled"

_annotation := ["metadata", "annotations", "linkerd.io/inject"]

_choice := field.text(_annotation) if {
	field.has(_annotation)
} else := other.text(mesh.namespace, _annotation)
