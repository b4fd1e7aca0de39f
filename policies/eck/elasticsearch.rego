# METADATA
# title: Elasticsearch
# description: >-
#   The phase must be Ready, the health green and every node available. Yellow is Progressing, except on a single
#   node, which has nowhere to put a replica shard.
# related_resources:
#   - ref: https://github.com/elastic/cloud-on-k8s/blob/7b93383d8ec1569ba99bdf9e59ad70a813fe99f8/pkg/apis/elasticsearch/v1/status.go
#   - ref: https://github.com/elastic/cloud-on-k8s/blob/7b93383d8ec1569ba99bdf9e59ad70a813fe99f8/pkg/controller/common/unmanaged.go
#   - ref: https://github.com/elastic/cloud-on-k8s/blob/7b93383d8ec1569ba99bdf9e59ad70a813fe99f8/pkg/controller/elasticsearch/elasticsearch_controller.go
#   - ref: https://github.com/elastic/cloud-on-k8s/blob/7b93383d8ec1569ba99bdf9e59ad70a813fe99f8/pkg/controller/elasticsearch/reconcile/state.go
# custom:
#   project: Elastic Cloud on Kubernetes
#   kinds:
#     elasticsearch.k8s.elastic.co: [Elasticsearch]
#   reasons:
#     HealthRed:
#       meaning: At least one primary shard is not allocated.
#       next: Ask the cluster allocation explain API why.
#     HealthYellow:
#       meaning: At least one replica shard is not allocated.
#       next: Wait for recovery. If it lasts, check disk watermarks and each index's replica count.
#     Stalled:
#       meaning: A node cannot be shut down, because its shards have nowhere to go.
#       next: Add capacity, or relax the allocation rules.
#     ReconcileFailing:
#       meaning: The operator has met the same error for ten minutes, and reports it only in an Event.
#       next: Fix what the error names. The operator tries again by itself.
package eck.elasticsearch

import data.eck.common
import data.lib.counts
import data.lib.events
import data.lib.finding
import data.lib.lifecycle
import data.lib.phases

findings := lifecycle.settle(union({{_explained}, common.paused, common.associations, _health, _retried}))

_phase := phases.judge({
	"field": "status.phase",
	"healthy": ["Ready"],
	"progressing": ["ApplyingChanges", "MigratingData"],
	# Invalid is also given when the API server refuses a trial pod, as for a quota, and that is tried again.
	"degraded": ["Stalled", "Invalid"],
})

# The phase has no message. An Event says why it is bad, and a condition what it waits for.
_explained := finding.cause(events.explain(_phase, ["Validation", "Stalled"])) if {
	_phase.status == "Degraded"
} else := finding.cause(object.union(_phase, {"message": _incomplete})) if {
	_phase.reason == "ApplyingChanges"
	_incomplete != ""
} else := _phase

_incomplete := condition.get("ReconciliationComplete").message if condition.is("ReconciliationComplete", "False")

# An error looks like any other wait, but for its Event, which puts some words of its own first.
_retried contains finding.cause(f) if {
	_incomplete != ""
	f := events.retried("ReconcileFailing", ["ReconciliationError"])
	contains(_incomplete, regex.replace(f.message, `^[^:]*: `, ""))
}

_wanted := sum([field.number($"spec.nodeSets.{i}.count", 0) | some i, _ in field.list("spec.nodeSets")])

_health contains _colour

# The phase stays Ready while an upgrade has not begun, or is held back.
_health contains finding.when("RunningDesiredVersion", "False", "Progressing")

_health contains counts.short("NodesNotAvailable", counts.at("status.availableNodes", _wanted, "nodes available")) if {
	field.has("status.phase")
}

_colour := finding.headline(finding.healthy("SingleNodeYellow", "yellow: one node can hold no replicas")) if {
	field.text("status.health") == "yellow"
	_wanted == 1
} else := finding.vague(object.union(common.colour, {"status": "Progressing"})) if {
	common.colour.status == "Unknown"
	_phase.status == "Progressing"
} else := common.colour
