# METADATA
# title: Notification policy route
# description: A route is applied as part of its policy, and has a condition only when it is invalid.
# related_resources:
#   - ref: https://github.com/grafana/grafana-operator/blob/60d3ebd2b21a7736970cac8964aa71f7a4ac2ecc/controllers/notificationpolicy_controller.go
# custom:
#   project: Grafana operator
#   kinds:
#     grafana.integreatly.org: [GrafanaNotificationPolicyRoute]
package grafana.route

import data.lib.finding
import data.lib.standard

findings := standard.judge_with({"bad": ["InvalidSpec"]}, {finding.healthy("NotRejected", "no fault is reported")})

polarity := {"InvalidSpec": "negative"}
