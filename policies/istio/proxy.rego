# METADATA
# title: Istio proxy
# description: Notes a running pod that should have the mesh's proxy and does not, as when the injector was down.
# related_resources:
#   - ref: https://github.com/istio/istio/blob/86c9f01fd735fb01d8192f5bcaf0d424afb7f14c/pkg/kube/inject/inject.go
# custom:
#   project: Istio
#   checks:
#     core: [Pod]
package istio.proxy

import data.kubernetes.mesh

notes contains mesh.unmeshed("Istio", "istio-proxy") if {
	_is_wanted
	_choice != "false"
	not input.namespace in {"kube-system", "kube-public", "kube-node-lease", "local-path-storage"}
	_namespace_label("istio-injection") != "disabled"
	not field.has(["metadata", "annotations", "sidecar.istio.io/status"])
}

_is_wanted if _namespace_label("istio-injection") == "enabled"

_is_wanted if _namespace_label("istio.io/rev") != ""

_is_wanted if field.text(_inject("labels")) == "true"

_namespace_label(key) := other.text(mesh.namespace, ["metadata", "labels", key]) if {
	snapshot.get(mesh.namespace)
} else := ""

_inject(place) := ["metadata", place, "sidecar.istio.io/inject"]

_choice := field.text(_inject("labels")) if {
	field.has(_inject("labels"))
} else := field.text(_inject("annotations"))
