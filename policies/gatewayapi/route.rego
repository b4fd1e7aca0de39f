# METADATA
# title: Gateway API routes
# description: >-
#   Every parent in the spec must have accepted the route and resolved its references. An entry that its controller
#   left behind at an old generation is passed over, and so is one that a policy controller added.
# related_resources:
#   - ref: https://github.com/kubernetes-sigs/gateway-api/blob/v1.3.0/apis/v1/shared_types.go
#   - ref: https://github.com/envoyproxy/gateway/blob/d32f28294245e454d20f81d323d626a90e660c1e/internal/gatewayapi/validate.go
#   - ref: https://github.com/istio/istio/blob/86c9f01fd735fb01d8192f5bcaf0d424afb7f14c/pilot/pkg/config/kube/gateway/conversion.go
#   - ref: https://github.com/kubernetes-sigs/gateway-api-inference-extension/issues/846
# custom:
#   project: Gateway API
#   context: [Gateway.gateway.networking.k8s.io]
#   kinds:
#     gateway.networking.k8s.io: [GRPCRoute, HTTPRoute, TCPRoute, TLSRoute, UDPRoute]
#   no_health:
#     gateway.networking.k8s.io: [ReferenceGrant]
#   reasons:
#     BackendNotFound:
#       meaning: A backendRef names something that does not exist, so its share of requests fails.
#       next: Create the Service, or correct the name and namespace in the rule.
#     RefNotPermitted:
#       meaning: A reference crosses namespaces without permission.
#       next: Add a ReferenceGrant in the target's namespace.
#     NotAllowedByListeners:
#       meaning: No listener of the Gateway admits routes of this kind or namespace.
#       next: Widen the listener's allowedRoutes.
#     ParentSilent:
#       meaning: No controller has answered for one of the parents.
#       next: Check that the parent exists and that its class has a running controller.
package gatewayapi.route

import data.gatewayapi.attachment
import data.lib.edge
import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle({f | some entry in _entries; some f in attachment.judge(entry)} | _silent)

# No controller answers for a parent that does not exist.
requires contains {"group": input.group, "kind": "Gateway", "namespace": ref.namespace, "name": ref.name} if {
	some i, _ in field.list("spec.parentRefs")
	ref := attachment.reference($"spec.parentRefs.{i}")
	ref.kind == "Gateway"
	snapshot.collected({"group": input.group, "kind": "Gateway", "namespace": ref.namespace})
}

requires contains object.union(service, {"message": c.message, "path": path}) if {
	some entry in _entries
	c := entry.conditions.ResolvedRefs
	c.status == "False"
	not c.stale
	some i, _ in field.list("spec.rules")
	some j, _ in field.list($"spec.rules.{i}.backendRefs")
	path := $"spec.rules.{i}.backendRefs.{j}"
	service := attachment.core_target(path, "Service")
	attachment.not_found(service, c.message)
}

edges contains edge.blocks(object.union({"group": input.group, "kind": "Gateway"}, ref)) if {
	some ref in field.list("spec.parentRefs")
	is_string(ref.name)
}

edges contains edge.explains(object.union({"group": "", "kind": "Service"}, ref)) if {
	some rule in field.list("spec.rules")
	some ref in rule.backendRefs
	is_string(ref.name)
}

# Envoy Gateway also says this of a mirror, and of a backend that is scaled to zero.
notes contains finding.note(c) if {
	some entry in _entries
	c := entry.conditions.BackendsAvailable
	c.status == "False"
	not c.stale
}

_entries := attachment.entries("parents")

_silent contains finding.at(finding.progressing("ParentSilent", $"parent {name} has not reported"), path) if {
	_entries != set()
	some i, _ in field.list("spec.parentRefs")
	path := $"spec.parentRefs.{i}"
	wanted := attachment.reference(path)
	every entry in _entries {
		not attachment.answers(entry, wanted)
	}
	name := concat("", [_prefix(wanted), wanted.name, _suffix(wanted)])
}

_prefix(ref) := $"{ref.namespace}/" if {
	ref.namespace != input.namespace
} else := ""

_suffix(ref) := $", listener {ref.section}," if {
	ref.section != ""
} else := ""
