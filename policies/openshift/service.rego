# METADATA
# title: Services of the platform
# description: >-
#   A release holds Services for components that run only on some platforms. One that selects no pod does not fail the
#   run while the operator of its namespace is content.
# related_resources:
#   - ref: https://github.com/openshift/api/blob/2a3d73913b5a7caec4c57d5c3d04f51106ec4da3/config/v1/types_cluster_operator.go
# custom:
#   project: OpenShift
#   checks:
#     core: [Service]
package openshift.service

import data.openshift.platform

superseded := {"label": "unused Service of the platform"} if {
	platform.at_rest
	snapshot.list({"group": "", "kind": "Pod", "labels": field.map("spec.selector"), "limit": 1}) == []
	some key, _ in field.map("metadata.annotations")
	contains(key, "release.openshift.io/")
}
