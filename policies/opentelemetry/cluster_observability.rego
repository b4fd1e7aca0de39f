# METADATA
# title: ClusterObservability
# description: The phase decides. Only one may be active in a cluster, and any other is Conflicted.
# related_resources:
#   - ref: https://github.com/open-telemetry/opentelemetry-operator/blob/be8944414a876f17fcdeb5a59b86b8866fb5c88e/internal/status/clusterobservability/handle.go
# custom:
#   project: OpenTelemetry operator
#   kinds:
#     opentelemetry.io: [ClusterObservability]
package opentelemetry.cluster_observability

import data.lib.standard

findings := standard.judge({"phase": {
	"field": "status.phase",
	"message": "status.message",
	"healthy": ["Ready"],
	"progressing": ["Pending"],
	"degraded": ["Conflicted"],
}})
