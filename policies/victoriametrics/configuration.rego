# METADATA
# title: VictoriaMetrics scrapes, rules and users
# description: >-
#   Only a component that selects one of these writes its status, so without one it is Unchecked. Every component that
#   selects it must have applied it.
# related_resources:
#   - ref: https://github.com/VictoriaMetrics/operator/blob/d0d258c86b5aed0df47dd2b3c52c5a97e40e6b48/api/operator/v1beta1/vmextra_types.go
#   - ref: https://github.com/VictoriaMetrics/operator/blob/d0d258c86b5aed0df47dd2b3c52c5a97e40e6b48/internal/controller/operator/factory/reconcile/status.go
# custom:
#   project: VictoriaMetrics operator
#   kinds:
#     operator.victoriametrics.com:
#       - VMAlertmanagerConfig
#       - VMAnomalyConfig
#       - VMNodeScrape
#       - VMPodScrape
#       - VMProbe
#       - VMRule
#       - VMScrapeConfig
#       - VMServiceScrape
#       - VMStaticScrape
#       - VMUser
package victoriametrics.configuration

import data.lib.finding
import data.lib.lifecycle
import data.lib.standard
import data.victoriametrics.common

findings := lifecycle.settle_unversioned({finding.unchecked("NotSelected", "no component has reported on it")}) if {
	field.text(common.phase.field) in {"", "ignored"}
} else := standard.judge({"phase": common.phase, "good": _applied})

_applied contains name if {
	some name, _ in condition.all("status.conditions")
	endswith(name, ".victoriametrics.com/Applied")
}
