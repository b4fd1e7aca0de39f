# METADATA
# description: >-
#   Whether something other than the manifest decides how many replicas an object has.
package expect.scaling

import data.lib.finding

is_replicas(difference) if difference.field == "spec.replicas"

is_automatic if {
	some [group, kind, reference] in [
		["autoscaling", "HorizontalPodAutoscaler", "spec.scaleTargetRef"],
		["keda.sh", "ScaledObject", "spec.scaleTargetRef"],
		["flagger.app", "Canary", "spec.targetRef"],
		["argoproj.io", "Rollout", "spec.workloadRef"],
	]
	some scaler in snapshot.list({"group": group, "kind": kind, "where": {$"{reference}.name": input.name}})
	finding.first_text([other.text(scaler, $"{reference}.kind"), "Deployment"]) == input.kind
}

is_automatic if {
	some annotation in [
		"cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size", "cluster.x-k8s.io/replicas-managed-by",
		"downscaler/original-replicas",
	]
	field.has(["metadata", "annotations", annotation])
}

# An autoscaler would be in the snapshot, if there were one.
is_known if snapshot.collected({"group": "autoscaling", "kind": "HorizontalPodAutoscaler"})

is_known if snapshot.holds({"group": "autoscaling", "kind": "HorizontalPodAutoscaler", "namespace": "*"})
