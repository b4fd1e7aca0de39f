# METADATA
# title: Kuma proxy
# description: Notes a running pod that should have the mesh's proxy and does not, as when the injector was down.
# related_resources:
#   - ref: https://github.com/kumahq/kuma/blob/0064c8e4d9a6461cb13c780f1150888b47936ff8/pkg/plugins/runtime/k8s/webhooks/injector/precheck.go
# custom:
#   project: Kuma
#   checks:
#     core: [Pod]
package kuma.proxy

import data.kubernetes.mesh

notes contains mesh.unmeshed("Kuma", "kuma-sidecar") if _choice in {"enabled", "true"}

_label := ["metadata", "labels", "kuma.io/sidecar-injection"]

_choice := field.text(_label) if {
	field.has(_label)
} else := other.text(mesh.namespace, _label)
