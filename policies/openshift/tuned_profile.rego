# METADATA
# title: Node tuning Profile
# description: >-
#   The profile must be applied. TuneD calls it Degraded for any line of error, such as a setting that the hardware
#   lacks, so beside an applied profile that is a note.
# related_resources:
#   - ref: https://github.com/openshift/cluster-node-tuning-operator/blob/5bc44f5a98fe769ed8418e8698c96537f278cc29/pkg/apis/tuned/v1/tuned_types.go
# custom:
#   project: OpenShift
#   kinds:
#     tuned.openshift.io: [Profile]
#   no_health:
#     tuned.openshift.io: [Tuned]
package openshift.tuned_profile

import data.lib.edge
import data.lib.finding
import data.lib.lifecycle
import data.lib.standard

# Early versions of the operator write no conditions.
findings := lifecycle.settle({finding.unchecked("NoConditions", "its operator has reported nothing")}) if {
	condition.all("status.conditions") == {}
	snapshot.age(field.text("metadata.creationTimestamp")) >= 600
	snapshot.list({"group": input.group, "kind": input.kind, "has": "status.conditions", "limit": 1}) == []
} else := standard.judge({"ready": ["Applied"], "generation": false})

notes contains finding.note_when("Degraded", "True")

edges contains edge.blocks({"group": "", "kind": "Node", "name": input.name})
