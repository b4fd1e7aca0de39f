# METADATA
# title: Kibana, Beats, Agent, Logstash and other Elastic applications
# description: >-
#   The health must be green and every association established. Yellow means that some pods are not ready. Red is
#   Degraded, except in the first ten minutes.
# related_resources:
#   - ref: https://github.com/elastic/cloud-on-k8s/blob/7b93383d8ec1569ba99bdf9e59ad70a813fe99f8/pkg/controller/agent/health.go
#   - ref: https://github.com/elastic/cloud-on-k8s/blob/7b93383d8ec1569ba99bdf9e59ad70a813fe99f8/pkg/controller/common/status.go
#   - ref: https://github.com/elastic/cloud-on-k8s/blob/7b93383d8ec1569ba99bdf9e59ad70a813fe99f8/pkg/apis/common/v1/association.go
#   - ref: https://github.com/elastic/cloud-on-k8s/blob/7b93383d8ec1569ba99bdf9e59ad70a813fe99f8/pkg/controller/association/reconciler.go
#   - ref: https://github.com/elastic/cloud-on-k8s/blob/7b93383d8ec1569ba99bdf9e59ad70a813fe99f8/pkg/controller/kibana/controller.go
# custom:
#   project: Elastic Cloud on Kubernetes
#   context: [Elasticsearch.elasticsearch.k8s.elastic.co]
#   kinds:
#     agent.k8s.elastic.co: [Agent]
#     apm.k8s.elastic.co: [ApmServer]
#     beat.k8s.elastic.co: [Beat]
#     enterprisesearch.k8s.elastic.co: [EnterpriseSearch]
#     kibana.k8s.elastic.co: [Kibana]
#     logstash.k8s.elastic.co: [Logstash]
#     maps.k8s.elastic.co: [ElasticMapsServer]
#     packageregistry.k8s.elastic.co: [PackageRegistry]
#   reasons:
#     HealthRed:
#       meaning: No pod is ready, or an association is not established.
#       next: Look at its pods, and at the Elasticsearch that it refers to.
#     AssociationFailed:
#       meaning: The operator could not connect it to what it refers to.
#       next: Check the reference and the Events of this object.
#     ReconcileFailing:
#       meaning: The operator has met the same error for ten minutes, and reports it only in an Event.
#       next: Fix what the error names. The operator tries again by itself.
package eck.application

import data.eck.common
import data.lib.absence
import data.lib.edge
import data.lib.events
import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle(union({{common.colour}, common.paused, common.associations, _scaled_down, _retried}))

# An association with what does not exist stays Pending, and only an Event says why.
requires contains absence.requirement(_target("Elasticsearch", path), event.message, path) if {
	path := "spec.elasticsearchRef"
	some f in common.associations
	f.reason == "AssociationPending"
	some event in snapshot.events(input)
	event.reason == "AssociationError"
	snapshot.age(event.last) <= 600
}

edges contains edge.blocks(_target("Elasticsearch", "spec.elasticsearchRef"))

edges contains edge.blocks(_target("Elasticsearch", $"spec.elasticsearchRefs.{i}")) if {
	some i, _ in field.list("spec.elasticsearchRefs")
}

edges contains edge.blocks(_target("Kibana", "spec.kibanaRef"))

edges contains edge.blocks(_target("Agent", "spec.fleetServerRef"))

_target(kind, path) := {"group": group, "kind": kind, "name": name, "namespace": namespace} if {
	name := field.text($"{path}.name")
	name != ""
	group := $"{lower(kind)}.k8s.elastic.co"
	namespace := finding.first_text([field.text($"{path}.namespace"), input.namespace])
}

_scaled_down contains finding.at(finding.suspended("ScaledToZero", $"{path} is 0"), path) if {
	some path in ["spec.count", "spec.deployment.replicas", "spec.statefulSet.replicas"]
	field.number(path, 1) == 0
}

# No Event marks a success, so an error counts only while the health is not green.
_retried contains finding.cause(events.retried("ReconcileFailing", ["ReconciliationError"])) if {
	field.text("status.health") != "green"
}
