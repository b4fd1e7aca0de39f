# METADATA
# title: VictoriaMetrics, VictoriaLogs and VictoriaTraces components
# description: The update status must be operational for the current generation.
# related_resources:
#   - ref: https://github.com/VictoriaMetrics/operator/blob/d0d258c86b5aed0df47dd2b3c52c5a97e40e6b48/api/operator/v1beta1/vmextra_types.go
#   - ref: https://github.com/VictoriaMetrics/operator/blob/d0d258c86b5aed0df47dd2b3c52c5a97e40e6b48/internal/controller/operator/factory/reconcile/status.go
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
