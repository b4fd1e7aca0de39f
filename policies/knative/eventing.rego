# METADATA
# title: Knative Eventing
# description: >-
#   Ready must be True. Some kinds make it False while an adapter, a channel or an address is still coming up, which
#   is Progressing.
# related_resources:
#   - ref: https://github.com/knative/eventing/blob/main/pkg/apis/sources/v1/ping_lifecycle.go
#   - ref: https://github.com/knative/eventing/blob/main/pkg/apis/flows/v1/parallel_lifecycle.go
#   - ref: https://github.com/knative/eventing/blob/main/pkg/apis/eventing/v1alpha1/eventtransform_lifecycle.go
# custom:
#   project: Knative
#   kinds:
#     eventing.knative.dev: [Broker, EventPolicy, EventTransform, EventType, KafkaSink, RequestReply, Trigger]
#     flows.knative.dev: [Parallel, Sequence]
#     messaging.knative.dev: [Channel, InMemoryChannel, KafkaChannel, Subscription]
#     sinks.knative.dev: [IntegrationSink, JobSink]
#     sources.knative.dev: [ApiServerSource, ContainerSource, IntegrationSource, KafkaSource, PingSource, SinkBinding]
#   source_note: >-
#     The Kafka kinds are judged by Knative's shared Ready convention; their own controllers were not read.
package knative.eventing

import data.lib.edge
import data.lib.standard

findings := standard.judge({
	"ready": ["Ready"],
	"waiting": [
		"MinimumReplicasUnavailable", "*DeploymentUnavailable", "Endpoint*Unavailable", "*WaitingFor*",
		"*NotReady", "NoAddress", "emptyAddress", "emptyHostname", "EmptyHostname",
	],
})

edges contains edge.blocks({"group": "eventing.knative.dev", "kind": "Broker", "name": name}) if {
	input.kind == "Trigger"
	name := field.text("spec.broker")
	name != ""
}

edges contains edge.blocks(ref) if {
	some path in ["spec.sink.ref", "spec.subscriber.ref", "spec.reply.ref", "spec.channel", "spec.brokerRef"]
	ref := field.value(path)
	is_string(ref.kind)
	is_string(ref.name)
}
