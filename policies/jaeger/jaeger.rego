# METADATA
# title: Jaeger instance
# description: The phase must be Running. It is empty until the first reconciliation has ended.
# related_resources:
#   - ref: https://github.com/jaegertracing/jaeger-operator/blob/87d8ae049d910a65015a14c409dbdd1a8e561099/apis/v1/jaeger_types.go
# custom:
#   project: Jaeger operator
#   kinds:
#     jaegertracing.io: [Jaeger]
package jaeger.jaeger

import data.lib.standard

findings := standard.judge({"phase": {"field": "status.phase", "healthy": ["Running"], "degraded": ["Failed"]}})
