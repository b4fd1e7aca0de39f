# METADATA
# title: Placement
# description: It must be satisfied. A placement that no cluster matches does nothing, and is Suspended.
# related_resources:
#   - ref: https://github.com/open-cluster-management-io/ocm/blob/00f84c32b03b813ca504809bc526f59ec6c5df8b/pkg/placement/controllers/scheduling/scheduling_controller.go
# custom:
#   project: Open Cluster Management
#   kinds:
#     cluster.open-cluster-management.io: [Placement]
package ocm.placement

import data.lib.finding
import data.lib.standard

findings := standard.judge_with({"ready": ["PlacementSatisfied"], "bad": ["PlacementMisconfigured"]}, _idle)

_idle contains finding.from("Suspended", c) if {
	not condition.is("PlacementMisconfigured", "True")
	c := condition.get("PlacementSatisfied")
	c.reason in {"NoManagedClusterMatched", "AllManagedClusterSetsEmpty"}
}
