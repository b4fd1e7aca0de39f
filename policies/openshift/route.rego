# METADATA
# title: Route
# description: Every router that has seen the route must have admitted it.
# related_resources:
#   - ref: https://github.com/openshift/api/blob/2a3d73913b5a7caec4c57d5c3d04f51106ec4da3/route/v1/types.go
# custom:
#   project: OpenShift
#   kinds:
#     route.openshift.io: [Route]
package openshift.route

import data.lib.conditions
import data.lib.edge
import data.lib.lifecycle

findings := lifecycle.settle(_routers)

edges contains edge.explains({"group": "", "kind": "Service", "name": backend.name}) if {
	some backend in array.concat([field.map("spec.to")], field.list("spec.alternateBackends"))
	is_string(backend.name)
}

_routers contains object.union(f, {"message": $"router {name}: {f.message}"}) if {
	some i, _ in field.list("status.ingress")
	name := field.text($"status.ingress.{i}.routerName")
	some f in conditions.judge(condition.all($"status.ingress.{i}.conditions"), {"ready": ["Admitted"]})
}
