# METADATA
# title: ClusterOperator
# description: >-
#   Available must be True, and Degraded and Progressing must not. While it rolls out or the cluster updates, an
#   operator may be unavailable for 15 minutes, and in an update it may be degraded for 40. Being unable to upgrade is
#   a note.
# related_resources:
#   - ref: https://github.com/openshift/api/blob/2a3d73913b5a7caec4c57d5c3d04f51106ec4da3/config/v1/types_cluster_operator.go
#   - ref: https://github.com/openshift/cluster-version-operator/blob/90e9881bd5cdfe4e15fc6e69d9ddab3c18868966/pkg/cvo/status.go
# custom:
#   project: OpenShift
#   kinds:
#     config.openshift.io: [ClusterOperator]
#   context: [ClusterVersion.config.openshift.io, MachineConfigPool.machineconfiguration.openshift.io, Node]
package openshift.cluster_operator

import data.lib.finding
import data.lib.lifecycle
import data.lib.standard
import data.openshift.operands
import data.openshift.updates

findings := lifecycle.settle({updates.weigh(f, condition.is("Progressing", "True")) |
	some f in standard.observe({"ready": ["Available"], "bad": ["Degraded"], "busy": ["Progressing"]})
})

notes contains finding.note_when("Upgradeable", "False")

edges := operands.edges
