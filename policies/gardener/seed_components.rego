# METADATA
# description: Which ManagedResources gardenlet's seed check looks at, release by release.
# related_resources:
#   - ref: https://github.com/gardener/gardener/blob/v1.50.0/pkg/operation/care/seed_health.go
#   - ref: https://github.com/gardener/gardener/blob/v1.90.0/pkg/gardenlet/controller/seed/care/health.go
#   - ref: https://github.com/gardener/gardener/blob/v1.149.3/pkg/gardenlet/controller/seed/care/health.go
package gardener.seed_components

# The minor version of the gardenlet. Without one, the oldest or newest release that fits what the dump shows.
default release := 50

release := to_number(match[1]) if {
	match := regex.find_all_string_submatch_n(`^v?1\.(\d{1,4})\b`, _version, 1)[0]
} else := 91 if {
	field.has("status.lastOperation")
} else := 50 if {
	_present("gardener-seed-admission-controller")
} else := 91 if {
	not _before_77
} else := 67 if {
	some name in ["dependency-watchdog-weeder", "dependency-watchdog-prober"]
	_present(name)
} else := 61 if {
	_present("kube-state-metrics")
}

# The check has had no list since v1.91.
listless if release >= 91

# What must exist, as targets, in gardenlet's order.
required := array.concat(
	[_target(entry.name) | some entry in _list; _in_release(entry); not entry.optional; not entry.name in _switched_off],
	[_target(name) | some name in input.params.required],
)

# What is checked: the required objects, and those that count whenever they exist.
checked := array.concat(required, [target | some target in _found; not target in required])

# Whatever is in the two namespaces; the sign that the seed cluster was dumped too.
dumped := [found |
	some namespace in ["garden", "istio-system"]
	some found in snapshot.list({"group": "resources.gardener.cloud", "kind": "ManagedResource", "namespace": namespace})
]

# An optional entry depends on what no dump shows, or was required for only part of these releases.
_list := [
	{"name": "cluster-autoscaler"},
	{"name": "cluster-identity", "until": 63},
	{"name": "cluster-identity", "from": 64, "optional": true},
	{"name": "etcd-druid"},
	{"name": "gardener-seed-admission-controller", "until": 60},
	{"name": "global-network-policies", "until": 66},
	{"name": "kube-state-metrics", "from": 51},
	{"name": "prometheus-operator", "from": 88},
	{"name": "system", "from": 50},
	{"name": "vpa"},
	{"name": "istio-system/istio", "from": 50},
	{"name": "istio-system/istio-system", "from": 65, "until": 69},
	{"name": "istio-system/istio-system", "from": 70, "optional": true},
	{"name": "hvpa", "from": 50},
	{"name": "dependency-watchdog-endpoint", "until": 66},
	{"name": "dependency-watchdog-probe", "until": 66},
	{"name": "dependency-watchdog-weeder", "from": 67},
	{"name": "dependency-watchdog-prober", "from": 67},
	{"name": "nginx-ingress"},
	{"name": "fluent-operator", "from": 71, "optional": true},
	{"name": "fluent-operator-custom-resources", "from": 71, "optional": true},
	{"name": "fluent-bit", "from": 77, "optional": true},
	{"name": "vali", "from": 77, "optional": true},
	{"name": "prometheus-cache", "from": 88, "optional": true},
	{"name": "prometheus-seed", "from": 88, "optional": true},
	{"name": "prometheus-aggregate", "from": 88, "optional": true},
]

_version := object.get(input.params, "version", field.text("status.gardener.version"))

_before_77 if condition.get("Bootstrapped")

_before_77 if {
	some name in ["dependency-watchdog-endpoint", "dependency-watchdog-probe"]
	_present(name)
}

_in_release(entry) if {
	release >= object.get(entry, "from", 47)
	release <= object.get(entry, "until", 90)
}

_switched_off contains name if {
	input.params.featureGates.ManagedIstio == false
	some name in ["istio-system/istio", "istio-system/istio-system"]
}

_switched_off contains "hvpa" if not input.params.featureGates.HVPA

_switched_off contains $"dependency-watchdog-{part}" if {
	some part in ["endpoint", "probe", "weeder", "prober"]
	field.has($"spec.settings.dependencyWatchdog.{part}")
	not field.flag($"spec.settings.dependencyWatchdog.{part}.enabled")
}

_switched_off contains "nginx-ingress" if {
	release < 74
	not _managed_ingress
}

_managed_ingress if {
	field.has("spec.dns.provider")
	field.text("spec.ingress.controller.kind") == "nginx"
}

_found := _classed if {
	listless
} else := [_target(entry.name) | some entry in _list; entry.optional; _in_release(entry); _present(entry.name)]

_classed := [_target(concat("/", [found.namespace, found.name])) | some found in dumped; other.has(found, "spec.class")]

_present(name) if snapshot.get(_target(name))

_target(name) := {
	"apiVersion": "resources.gardener.cloud/v1alpha1",
	"kind": "ManagedResource",
	"namespace": parts[1],
	"name": parts[0],
} if {
	parts := array.reverse(split($"garden/{name}", "/"))
}
