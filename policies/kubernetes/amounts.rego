# METADATA
# description: What a pod requests, what a quota has left, and amounts as people write them.
# related_resources:
#   - ref: https://kubernetes.io/docs/concepts/workloads/pods/sidecar-containers/#resource-sharing-within-containers
#   - ref: https://kubernetes.io/docs/concepts/policy/resource-quotas/
package kubernetes.amounts

# How much of a resource the scheduler must find for a pod.
requested(pod, resource) := quantity.parse(other.text(pod, ["spec", "resources", "requests", resource])) if {
	other.has(pod, ["spec", "resources", "requests", resource])
} else := max(array.concat([sum(lasting)], passing)) if {
	inits := other.list(pod, "spec.initContainers")
	sidecars := [c | some c in inits; c.restartPolicy == "Always"]
	lasting := _requests(array.concat(other.list(pod, "spec.containers"), sidecars), resource)
	passing := _requests(inits, resource)
}

text(resource, n) := $"{round(n * 1000)}m" if {
	resource == "cpu"
	n != round(n)
} else := $"{round(n)}" if {
	not regex.match(`memory|storage|hugepages`, resource)
} else := $"{round(n / 107374182.4) / 10}Gi" if {
	n >= 1073741824
} else := $"{round(n / 1048576)}Mi"

# The quotas in the object's namespace that admit no further object of a kind, as {quota, message}.
full_quotas(kind) := [{"quota": quota, "message": $"{key} is used up: {used} of {hard}"} |
	some quota in snapshot.list({"group": "", "kind": "ResourceQuota", "limit": 20})
	some key, hard in other.map(quota, "status.hard")
	key in _counted_as[kind]
	used := other.text(quota, ["status", "used", key])
	quantity.parse(used) >= quantity.parse(hard)
]

_counted_as := {
	"ConfigMap": {"configmaps", "count/configmaps"},
	"PersistentVolumeClaim": {"persistentvolumeclaims", "count/persistentvolumeclaims", "requests.storage"},
	"Secret": {"secrets", "count/secrets"},
	"Service": {"services", "count/services"},
}

_requests(containers, resource) := [quantity.parse(c.resources.requests[resource]) | some c in containers]
