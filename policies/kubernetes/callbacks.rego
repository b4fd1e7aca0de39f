# METADATA
# description: Whether the API server can call the Service behind an admission or conversion webhook.
package kubernetes.callbacks

import future.keywords.not

import data.kubernetes.backends
import data.kubernetes.common
import data.lib.finding

# The Service that the clientConfig at this path names, as a target. Undefined for a webhook that is called by URL.
service(path) := {"group": "", "kind": "Service", "namespace": namespace, "name": name} if {
	name := field.text($"{path}.service.name")
	namespace := field.text($"{path}.service.namespace")
	not "" in {name, namespace}
}

# Why no call can work, as a finding. `failure` is what the API server last said of such a call, or "".
outage(path, failure) := _broken("WebhookServiceAbsent", $"Service {_name(service(path))} does not exist") if {
	is_absent(service(path), failure)
} else := _broken("WebhookPortNotFound", $"Service {_name(found)} has no port {port}") if {
	found := snapshot.get(service(path))
	port := field.number($"{path}.service.port", 443)
	other.text(found, "spec.type") != "ExternalName"
	offered := {offer.port | some offer in other.list(found, "spec.ports")}
	offered != set()
	not port in offered
} else := _broken("WebhookNotServing", $"Service {_name(service(path))} {lack}") if {
	lack := _lacks[_state(path)]
} else := finding.down(finding.progressing("WebhookNotServing", message)) if {
	_state(path) == "unready"
	message := $"Service {_name(service(path))} has no ready endpoint"
} else := _broken("WebhookCertificateInvalid", regex.replace(failure, `^.*?(x509: )`, "$1")) if {
	is_certificate_fault(failure)
} else := _broken("WebhookUnreachable", regex.replace(failure, `^.*failed to call webhook: `, "")) if {
	failure != ""
	not _outdated(path, failure)
}

is_certificate_fault(failure) if regex.match(`x509: |tls: `, failure)

is_absent(target, failure) if {
	not snapshot.get(target)
	_shown_absent(target, failure)
}

# The API server's latest word on a failed call that holds these words, if the caller still suffers from it.
default failure(_, _) := ""

failure(phrase, words) := common.last([warning.message |
	some warning in snapshot.warnings(phrase)
	contains(warning.message, words)
	_persists(warning)
])

_name(target) := $"{target.namespace}/{target.name}"

_state(path) := backends.state(snapshot.get(service(path)))

_broken(reason, message) := finding.down(finding.degraded(reason, message))

_lacks := {
	"idle": "has no endpoint, since its workload is scaled to zero",
	"empty": "has no endpoint, since no pod matches its selector",
	"portless": "has no endpoint with a port",
}

_shown_absent(target, _) if snapshot.collected(target)

_shown_absent(target, failure) if contains(failure, $`service "{target.name}" not found`)

# Whoever lists a cluster's webhooks and a namespace's Services has no filter that takes in one and not its Service.
_shown_absent(target, _) if snapshot.holds(target)

# A bundle may hold a few of the namespaces, and then its layout says which.
_shown_absent(target, _) if {
	not snapshot.get({"group": "", "kind": "Namespace", "name": target.namespace})
	not snapshot.holds({"group": "", "kind": "Pod", "namespace": target.namespace})
	every name in ["default", "kube-system"] {
		snapshot.get({"group": "", "kind": "Namespace", "name": name})
		not snapshot.collected({"group": "", "kind": "Service", "namespace": name})
	}
}

_outdated(path, failure) if {
	_state(path) == "serving"
	regex.match(`no endpoints available|service "[^"]+" not found|connection refused`, failure)
}

# Controllers retry at least every 17 minutes. One failure alone is usual while a webhook is being installed.
_persists(warning) if {
	warning.count > 1
	snapshot.age(warning.last) < 1200
	not other.condition(warning.about, "Ready").status == "True"
	not _has_its_replicas(warning.about)
	every event in snapshot.events(warning.about) {
		not _is_later_success(event, warning)
	}
}

_has_its_replicas(workload) if {
	other.number(workload, "status.replicas", -1) >= other.number(workload, "spec.replicas", 1)
	workload.kind in {"ReplicaSet", "StatefulSet", "ReplicationController"}
}

_is_later_success(event, warning) if {
	event.type == "Normal"
	event.last >= warning.last
}
