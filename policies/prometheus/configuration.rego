# METADATA
# title: Monitors, rules and scrape configuration
# description: >-
#   These have a status only behind a feature gate, and are Unchecked without one. With it, every workload that
#   selects the object must have accepted it.
# related_resources:
#   - ref: https://github.com/prometheus-operator/prometheus-operator/blob/v0.92.1/pkg/apis/monitoring/v1/types.go
# custom:
#   project: Prometheus Operator
#   kinds:
#     monitoring.coreos.com: [AlertmanagerConfig, PodMonitor, Probe, PrometheusRule, ScrapeConfig, ServiceMonitor]
package prometheus.configuration

import data.lib.conditions
import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle(_bindings) if {
	count(_bindings) > 0
} else := lifecycle.settle({finding.unchecked("NoBindings", "no workload has reported on it")})

_bindings contains f if {
	some i, _ in field.list("status.bindings")
	some f in conditions.judge(condition.all($"status.bindings.{i}.conditions"), {"ready": ["Accepted"]})
}
