# METADATA
# title: ClusterVersion
# description: >-
#   Available must be True with no update under way. Failing, Invalid and a refused release are failures. A cluster
#   that cannot look for updates is fine.
# related_resources:
#   - ref: https://github.com/openshift/api/blob/master/config/v1/types_cluster_version.go
#   - ref: https://github.com/openshift/cluster-version-operator/blob/main/pkg/internal/constants.go
# custom:
#   project: OpenShift
#   kinds:
#     config.openshift.io: [ClusterVersion]
#   context: [ClusterOperator.config.openshift.io]
package openshift.cluster_version

import data.lib.edge
import data.lib.standard

findings := standard.judge_with(
	{"ready": ["Available"], "bad": ["Failing", "Invalid"], "busy": ["Progressing"], "waiting": _waiting},
	standard.observe({"good": ["ReleaseAccepted"]}),
)

edges contains edge.explains(operator) if {
	some operator in snapshot.list({"group": input.group, "kind": "ClusterOperator", "namespace": "*"})
}

_waiting contains "*" if condition.is("Progressing", "True")
