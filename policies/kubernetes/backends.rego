# METADATA
# description: What stands behind a Service. Each function takes the Service as a look-up gives it.
package kubernetes.backends

# One of "serving", "unready" (its pods or workloads are not ready), "idle" (scaled to zero),
# "empty" (nothing matches the selector), "portless" (its named ports lead nowhere) and "unseen" (the dump does
# not tell).
state(service) := "serving" if {
	_ready_endpoint(service)
} else := "unseen" if {
	_selects_nothing(service)
} else := "serving" if {
	not _has_endpoints_object(service)
	some pod in pods(service)
	_gets_traffic(service, pod)
} else := "portless" if {
	_has_endpoints_object(service)
	_lacks_ports(service)
} else := "portless" if {
	# The controller found pods, and could not resolve the names.
	_names_all_ports(service)
	_slices(service, {"endpoints.*.conditions.ready": "true"}) != []
} else := "serving" if {
	_slices(service, {"endpoints.*.conditions.ready": "true"}) != []
} else := "idle" if {
	replicas := {_replicas(workload) | some workload in workloads(service)}
	replicas == {0}
	every pod in pods(service) {
		other.has(pod, "metadata.deletionTimestamp")
	}
} else := "unready" if {
	_unready(service)
} else := "empty" if {
	_proven(service)
} else := "unseen"

# Enough of the running pods to name a cause.
pods(service) := [pod |
	some phase in ["Running", "Pending"]
	some pod in snapshot.list({
		"group": "", "kind": "Pod", "namespace": service.namespace, "limit": 50,
		"labels": other.map(service, "spec.selector"), "where": {"status.phase": phase},
	})
]

workloads(service) := [workload |
	some kind in ["Deployment", "StatefulSet", "DaemonSet", "Rollout", "DeploymentConfig", "ReplicationController"]
	some workload in snapshot.list({
		"kind": kind, "namespace": service.namespace, "limit": 50,
		"labels": other.map(service, "spec.selector"), "labels_at": "spec.template.metadata.labels",
	})
	not _revision(workload)
]

port_names(service) := {port.targetPort | some port in other.list(service, "spec.ports"); is_string(port.targetPort)}

has_address(endpoints) if other.any(endpoints, "subsets.*.addresses.0")

# An old revision at zero does not mean that the workload is.
_revision(workload) if {
	workload.kind == "ReplicationController"
	other.has(workload, "metadata.ownerReferences")
}

_replicas(workload) := other.number(workload, "status.desiredNumberScheduled", 1) if {
	workload.kind == "DaemonSet"
	other.number(workload, "status.observedGeneration", 0) > 0
} else := other.number(workload, "spec.replicas", 1)

# A pod without the named port is left out of Endpoints, and stands in an EndpointSlice that has no ports.
_lacks_ports(service) if {
	_names_all_ports(service)
	pods(service) != []
	declared := {port.name |
		some pod in pods(service)
		some list in ["containers", "initContainers"]
		some container in other.list(pod, ["spec", list])
		some port in container.ports
	}
	declared & port_names(service) == set()
}

_names_all_ports(service) if {
	port_names(service) != set()
	every port in other.list(service, "spec.ports") {
		is_string(port.targetPort)
	}
}

_selects_nothing(service) if other.map(service, "spec.selector") == {}

_selects_nothing(service) if other.text(service, "spec.type") == "ExternalName"

_gets_traffic(_, pod) if other.condition(pod, "Ready").status == "True"

_gets_traffic(service, _) if other.flag(service, "spec.publishNotReadyAddresses")

_endpoints(service) := {"group": "", "kind": "Endpoints", "namespace": service.namespace, "name": service.name}

_slices(service, where) := snapshot.list({
	"group": "discovery.k8s.io", "kind": "EndpointSlice", "namespace": service.namespace, "limit": 1,
	"labels": {"kubernetes.io/service-name": service.name}, "where": where,
})

_ready_endpoint(service) if {
	has_address(_endpoints(service))
} else if {
	snapshot.list({
		"group": "discovery.k8s.io", "kind": "EndpointSlice", "namespace": service.namespace, "limit": 1,
		"labels": {"kubernetes.io/service-name": service.name},
		"where": {"endpoints.*.conditions.ready": "true"}, "has": "ports",
	}) != []
}

_has_endpoints_object(service) if snapshot.get(_endpoints(service))

_has_endpoints_object(service) if _slices(service, {}) != []

_unready(service) if pods(service) != []

_unready(service) if other.any(_endpoints(service), "subsets.*.notReadyAddresses.0")

_unready(service) if _slices(service, {"endpoints.*.conditions.ready": "false"}) != []

_unready(service) if {
	workloads(service) != []
	_proven(service)
}

# A List does not record its query, so the lack of pods in it proves nothing.
_proven(service) if _has_endpoints_object(service)

_proven(service) if snapshot.collected({"group": "", "kind": "Pod", "namespace": service.namespace})
