# METADATA
# title: KEDA CloudEventSource
# description: >-
#   Active must be True: events reach their destination.
# related_resources:
#   - ref: https://github.com/kedacore/keda/blob/v2.20.2/apis/eventing/v1alpha1/cloudeventsource_types.go
#   - ref: https://github.com/kedacore/keda/blob/v2.20.2/pkg/eventemitter/eventemitter.go
# custom:
#   project: KEDA
#   kinds:
#     eventing.keda.sh: [CloudEventSource, ClusterCloudEventSource]
package keda.eventing

import data.lib.standard

findings := standard.judge({"ready": ["Active"]})
