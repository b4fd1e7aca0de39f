# METADATA
# title: Gateway and ListenerSet
# description: >-
#   Accepted and Programmed must be True, and no listener may be refused, in conflict or unresolved. Waiting for an
#   address or for the proxy's pods is Progressing.
# related_resources:
#   - ref: https://github.com/kubernetes-sigs/gateway-api/blob/4564255ac2c35d582249b3cdf261bdf51c8bca32/apis/v1/gateway_types.go
#   - ref: https://github.com/kubernetes-sigs/gateway-api/blob/4564255ac2c35d582249b3cdf261bdf51c8bca32/apis/v1/listenerset_types.go
#   - ref: https://github.com/envoyproxy/gateway/blob/d32f28294245e454d20f81d323d626a90e660c1e/internal/gatewayapi/validate.go
#   - ref: https://github.com/istio/istio/blob/86c9f01fd735fb01d8192f5bcaf0d424afb7f14c/pilot/pkg/config/kube/gateway/conversion.go
# custom:
#   project: Gateway API
#   context: [Certificate.cert-manager.io, GatewayClass.gateway.networking.k8s.io]
#   kinds:
#     gateway.networking.k8s.io: [Gateway, ListenerSet]
#     gateway.networking.x-k8s.io: [XListenerSet]
#   reasons:
#     NoController:
#       meaning: No controller has answered for this Gateway, so it gets no address.
#       next: Check spec.gatewayClassName, and that the controller of that class runs and watches this namespace.
#     InvalidCertificateRef:
#       meaning: A listener's TLS Secret is absent or unusable.
#       next: Check the Secret that certificateRefs names, and whatever issues it.
#     AddressNotAssigned:
#       meaning: The Gateway has no address yet.
#       next: If it lasts, look at the LoadBalancer Service that the controller made for it.
package gatewayapi.gateway

import data.gatewayapi.attachment
import data.lib.conditions
import data.lib.edge
import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle({_excused(f) |
	some f in union({_judged("status.conditions", "ready"), _listeners, _unclaimed})
})

requires contains object.union(_class, {"path": "spec.gatewayClassName"}) if {
	_unclaimed != set()
	_classes_are_known
}

requires contains object.union(absent.secret, {"message": absent.message, "path": absent.path}) if {
	some absent in _absent_secrets
	_certificates(absent.secret) == []
}

edges contains edge.blocks(certificate) if {
	some absent in _absent_secrets
	some certificate in _certificates(absent.secret)
}

edges contains edge.blocks(_class)

edges contains edge.blocks(object.union({"group": "gateway.networking.k8s.io", "kind": "Gateway"}, ref)) if {
	ref := field.map("spec.parentRef")
	is_string(ref.name)
}

# A listener names the fault, where the Gateway only says that one of them has a fault.
_listeners contains _weighed(object.union(f, {"message": $"listener {name}: {f.message}"})) if {
	some i, _ in field.list("status.listeners")
	name := field.text($"status.listeners.{i}.name")
	some f in _judged($"status.listeners.{i}.conditions", "good")
}

_weighed(f) := finding.cause(f) if {
	f.status == "Degraded"
	f.reason != "Invalid"
} else := object.remove(f, ["rank"])

_judged(path, role) := attachment.programmed(_renamed(path), role) | union({
	conditions.judge(_renamed(path), {role: ["Accepted"], "waiting": ["Pending", "NotReconciled"]}),
	conditions.judge(condition.all(path), {"good": ["ResolvedRefs"], "bad": ["Conflicted", "Detached"]}),
})

# Early releases call Accepted Scheduled, and Programmed Ready.
_renamed(path) := {name: found[0] |
	some name, former in {"Accepted": "Scheduled", "Programmed": "Ready"}
	found := [condition.all(path)[candidate] | some candidate in [name, former]]
}

_class := {"group": "gateway.networking.k8s.io", "kind": "GatewayClass", "name": name} if {
	name := field.text("spec.gatewayClassName")
	name != ""
}

_unclaimed contains attachment.unanswered($"no controller of class {name} has taken it on") if name := _class.name

_classes_are_known if snapshot.collected(_class)

_classes_are_known if {
	snapshot.holds(_class)
	snapshot.age(field.text("metadata.creationTimestamp")) >= 600
}

_absent_secrets contains {"listener": name, "secret": secret, "message": c.message, "path": path} if {
	some i, _ in field.list("status.listeners")
	c := condition.all($"status.listeners.{i}.conditions").ResolvedRefs
	c.status == "False"
	not c.stale
	name := field.text($"status.listeners.{i}.name")
	some j, _ in field.list("spec.listeners")
	field.text($"spec.listeners.{j}.name") == name
	some k, _ in field.list($"spec.listeners.{j}.tls.certificateRefs")
	path := $"spec.listeners.{j}.tls.certificateRefs.{k}"
	secret := attachment.core_target(path, "Secret")
	attachment.not_found(secret, c.message)
}

_certificates(secret) := snapshot.list({
	"group": "cert-manager.io",
	"kind": "Certificate",
	"namespace": secret.namespace,
	"where": {"spec.secretName": secret.name},
})

# A new Gateway comes before its certificate, which may be issued through that very Gateway.
_excused(f) := object.union(f, {"status": "Progressing"}) if {
	f.status == "Degraded"
	f.reason in {"InvalidCertificateRef", "Invalid", "ListenersNotValid"}
	_awaits_certificates
} else := f

_awaits_certificates if {
	awaiting := {absent.listener | some absent in _absent_secrets; _being_issued(absent.secret)}
	awaiting != set()
	every f in _listeners {
		_is_accounted_for(f, awaiting)
	}
}

_is_accounted_for(f, _) if f.status != "Degraded"

_is_accounted_for(f, awaiting) if {
	some name in awaiting
	startswith(f.message, $"listener {name}: ")
}

_being_issued(secret) if {
	some certificate in _certificates(secret)
	snapshot.age(other.text(certificate, "metadata.creationTimestamp")) < 900
}
