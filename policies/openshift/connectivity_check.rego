# METADATA
# title: PodNetworkConnectivityCheck
# description: >-
#   A probe for diagnosis. One lost connection turns it False, and it outlives the node that it probes, so a target
#   that cannot be reached is a note.
# related_resources:
#   - ref: https://github.com/openshift/api/blob/2a3d73913b5a7caec4c57d5c3d04f51106ec4da3/operatorcontrolplane/v1alpha1/types_conditioncheck.go
# custom:
#   project: OpenShift
#   kinds:
#     controlplane.operator.openshift.io: [PodNetworkConnectivityCheck]
package openshift.connectivity_check

import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle({finding.when("Reachable", "True", "Healthy")}) if {
	condition.is("Reachable", "True")
} else := lifecycle.settle({finding.unchecked("NotReached", "its last probe, if any, did not connect")})

notes contains finding.note_when("Reachable", "False")
