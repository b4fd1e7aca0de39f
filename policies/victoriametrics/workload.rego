# METADATA
# title: VictoriaMetrics, VictoriaLogs and VictoriaTraces components
# description: The update status must be operational for the current generation.
# related_resources:
#   - ref: https://github.com/VictoriaMetrics/operator/blob/master/api/operator/v1beta1/vmextra_types.go
#   - ref: https://github.com/VictoriaMetrics/operator/blob/master/internal/controller/operator/factory/reconcile/status.go
# custom:
#   project: VictoriaMetrics operator
#   kinds:
#     operator.victoriametrics.com:
#       - VLAgent
#       - VLCluster
#       - VLDistributed
#       - VLogs
#       - VLSingle
#       - VMAgent
#       - VMAlert
#       - VMAlertmanager
#       - VMAnomaly
#       - VMAuth
#       - VMCluster
#       - VMDistributed
#       - VMSingle
#       - VTCluster
#       - VTSingle
package victoriametrics.workload

import data.lib.standard
import data.victoriametrics.common

findings := standard.judge({"phase": common.phase, "paused": "spec.paused"})
