# METADATA
# title: Elasticsearch autoscaler
# description: Active and Healthy must be True. Reaching a limit is only noted.
# related_resources:
#   - ref: https://github.com/elastic/cloud-on-k8s/blob/7b93383d8ec1569ba99bdf9e59ad70a813fe99f8/pkg/apis/common/v1alpha1/autoscaling_status.go
# custom:
#   project: Elastic Cloud on Kubernetes
#   kinds:
#     autoscaling.k8s.elastic.co: [ElasticsearchAutoscaler]
package eck.autoscaler

import data.eck.common
import data.lib.finding
import data.lib.standard

findings := standard.judge_with({"ready": ["Active", "Healthy"]}, common.paused)

notes contains finding.note_when("Limited", "True")

polarity := {"Limited": "neutral"}
