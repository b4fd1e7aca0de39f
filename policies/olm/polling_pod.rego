# METADATA
# title: Catalog polling pods
# description: >-
#   At each poll, OLM starts a second registry pod to see whether the catalog's image has changed. It serves nobody, so
#   it counts only once it has failed.
# related_resources:
#   - ref: https://github.com/operator-framework/operator-lifecycle-manager/blob/c376e28792416c19afbb087fa2b2d4722580ac09/pkg/controller/registry/reconciler/grpc.go
# custom:
#   project: Operator Lifecycle Manager
#   checks:
#     core: [Pod]
package olm.polling_pod

superseded := {"label": "pod that polls a catalog", "unless_failed": true} if {
	field.text(["metadata", "labels", "catalogsource.operators.coreos.com/update"]) != ""
}
