# METADATA
# title: Refusal by a webhook
# description: Makes a webhook that cannot be called the cause of each failure whose conditions or Events name it.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/staging/src/k8s.io/apiserver/pkg/util/webhook/error.go
# custom:
#   project: Kubernetes
#   checks:
#     "*": ["*"]
package kubernetes.refusals

import data.kubernetes.common
import data.lib.edge

edges contains edge.blames(culprit, "WebhookCallFailed", _error(message)) if {
	some message in _messages
	some culprit in _culprits(message)
}

_messages contains message if {
	some message in _said
	is_string(message)
	regex.match(`failed calling (admission )?webhook|conversion webhook for`, message)
}

_said contains c.message if {
	is_array(field.value("status.conditions"))
	some c in field.value("status.conditions")
}

_said contains field.value(path) if {
	some path in ["status.message", "status.error", "status.errorMessage", "status.operationState.message"]
}

_said contains event.message if {
	events := snapshot.events(input)
	fixed := max({""} | {event.last | some event in events; startswith(event.reason, "Success")})
	some event in events
	event.type == "Warning"
	event.last >= fixed
	snapshot.age(event.last) < 1200
}

# Where the dump lacks the configuration, the Service that was called stands for it.
_culprits(message) := found if {
	found := _configurations(message) | _definitions(message)
	found != set()
} else := {{"group": "", "kind": "Service", "namespace": match[2], "name": match[1]} |
	some match in common.captures(`https://([a-z0-9-]+)\.([a-z0-9-]+)\.svc`, message)
}

_configurations(message) := {configuration |
	some match in common.captures(`failed calling (?:admission )?webhook \\?"([^"\\]+)`, message)
	some kind in ["MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"]
	some configuration in snapshot.list({
		"group": "admissionregistration.k8s.io", "kind": kind, "namespace": "*",
		"where": {"webhooks.*.name": match[1]},
	})
	_is_the_one(configuration, match[1], message)
}

# Two installations may use one name for their webhooks, and then the address tells them apart.
_is_the_one(_, _, message) if not contains(message, ".svc")

_is_the_one(configuration, name, message) if {
	some webhook in other.list(configuration, "webhooks")
	webhook.name == name
	contains(message, _address(webhook.clientConfig))
}

_address(client) := $"//{client.service.name}.{client.service.namespace}.svc" if {
	client.service
} else := $"{client.url}"

_definitions(message) := {definition |
	some match in common.captures(`conversion webhook for ([^/\s]+)/\w+, Kind=(\w+) failed`, message)
	some definition in snapshot.list({
		"group": "apiextensions.k8s.io", "kind": "CustomResourceDefinition", "namespace": "*",
		"where": {"spec.group": match[1], "spec.names.kind": match[2]},
	})
}

_error(message) := regex.replace(message, `(?s)^.*?(failed calling |conversion webhook for )`, "$1")
