# METADATA
# title: Jaeger instance
# description: The phase must be Running. It is empty until the first reconciliation has ended.
# related_resources:
#   - ref: https://github.com/jaegertracing/jaeger-operator/blob/main/apis/v1/jaeger_types.go
# custom:
#   project: Jaeger operator
#   kinds:
#     jaegertracing.io: [Jaeger]
package jaeger.jaeger

import data.lib.standard

findings := standard.judge({"phase": {"field": "status.phase", "healthy": ["Running"], "degraded": ["Failed"]}})
