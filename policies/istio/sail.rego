# METADATA
# title: Sail operator
# description: >-
#   Reconciled and Ready must be True; a revision tag has only Reconciled. Pods that are not ready yet are
#   Progressing, and a revision that nothing uses is fine.
# related_resources:
#   - ref: https://github.com/istio-ecosystem/sail-operator/blob/328df99dc9fc973a7dd0c6442145dc86459a1481/api/v1/istio_types.go
#   - ref: https://github.com/istio-ecosystem/sail-operator/blob/328df99dc9fc973a7dd0c6442145dc86459a1481/api/v1/istiorevision_types.go
#   - ref: https://github.com/istio-ecosystem/sail-operator/blob/328df99dc9fc973a7dd0c6442145dc86459a1481/api/v1/istiorevisiontags_types.go
#   - ref: https://github.com/istio-ecosystem/sail-operator/blob/328df99dc9fc973a7dd0c6442145dc86459a1481/api/v1/istiocni_types.go
#   - ref: https://github.com/istio-ecosystem/sail-operator/blob/328df99dc9fc973a7dd0c6442145dc86459a1481/api/v1/ztunnel_types.go
# custom:
#   project: Istio
#   kinds:
#     sailoperator.io: [Istio, IstioCNI, IstioRevision, IstioRevisionTag, ZTunnel]
package istio.sail

import data.lib.edge
import data.lib.standard

findings := standard.judge({
	"ready": _ready,
	"good": ["DependenciesHealthy"],
	"waiting": ["*NotReady", "*NotHealthy", "ActiveRevisionNotFound"],
	"failing": ["ReconcileError"],
})

edges contains edge.blocks({"group": input.group, "kind": kind, "name": "default"}) if {
	some kind in ["IstioCNI", "ZTunnel"]
	condition.get("DependenciesHealthy").reason == $"{kind}NotHealthy"
}

default _ready := ["Reconciled", "Ready"]

_ready := ["Reconciled"] if input.kind == "IstioRevisionTag"
