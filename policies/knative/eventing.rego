# METADATA
# title: Knative Eventing
# description: >-
#   Ready must be True. Some kinds make it False while an adapter, a channel or an address is still coming up, which
#   is Progressing.
# related_resources:
#   - ref: https://github.com/knative/eventing/blob/8cf4c4b673034020f5ecab731fb6a2a7f9350244/pkg/apis/sources/v1/ping_lifecycle.go
#   - ref: https://github.com/knative/eventing/blob/8cf4c4b673034020f5ecab731fb6a2a7f9350244/pkg/apis/flows/v1/parallel_lifecycle.go
#   - ref: https://github.com/knative/eventing/blob/8cf4c4b673034020f5ecab731fb6a2a7f9350244/pkg/apis/eventing/v1alpha1/eventtransform_lifecycle.go
#   - ref: https://github.com/knative/eventing/blob/8cf4c4b673034020f5ecab731fb6a2a7f9350244/pkg/reconciler/broker/trigger/trigger.go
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
import data.lib.lifecycle
import data.lib.standard

findings := standard.judge({
	"ready": ["Ready"],
	"waiting": [
		"MinimumReplicasUnavailable", "*DeploymentUnavailable", "Endpoint*Unavailable", "*WaitingFor*",
		"*NotReady", "NoAddress", "emptyAddress", "emptyHostname", "EmptyHostname",
	],
})

requires contains object.union(_broker, {"message": c.text, "path": "spec.broker"}) if {
	c := condition.get("Ready")
	c.reason == "BrokerDoesNotExist"
	not field.has("spec.brokerRef")
	not lifecycle.stale
}

edges contains edge.blocks(_broker)

edges contains edge.blocks(ref) if {
	some path in ["spec.sink.ref", "spec.subscriber.ref", "spec.reply.ref", "spec.channel", "spec.brokerRef"]
	ref := field.value(path)
	is_string(ref.kind)
	is_string(ref.name)
}

_broker := {"group": "eventing.knative.dev", "kind": "Broker", "name": name} if {
	input.kind == "Trigger"
	name := field.text("spec.broker")
	name != ""
}
