# METADATA
# title: ClusterOperator
# description: >-
#   Available must be True, and Degraded and Progressing must not. An operator that is not available while it rolls
#   out is Progressing. Being unable to upgrade is a note.
# related_resources:
#   - ref: https://github.com/openshift/api/blob/master/config/v1/types_cluster_operator.go
# custom:
#   project: OpenShift
#   kinds:
#     config.openshift.io: [ClusterOperator]
package openshift.cluster_operator

import data.lib.finding
import data.lib.standard

findings := standard.judge({"ready": ["Available"], "bad": ["Degraded"], "busy": ["Progressing"], "waiting": _waiting})

notes contains finding.note_when("Upgradeable", "False")

_waiting contains "*" if condition.is("Progressing", "True")
