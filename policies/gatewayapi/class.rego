# METADATA
# title: GatewayClass and XMesh
# description: >-
#   Accepted must be True. Unsupported CRD versions are only a note, since a controller may still serve.
# related_resources:
#   - ref: https://github.com/kubernetes-sigs/gateway-api/blob/4564255ac2c35d582249b3cdf261bdf51c8bca32/apis/v1/gatewayclass_types.go
# custom:
#   project: Gateway API
#   kinds:
#     gateway.networking.k8s.io: [GatewayClass]
#     gateway.networking.x-k8s.io: [XMesh]
#   reasons:
#     NoController:
#       meaning: No controller has answered for this class, so its Gateways get no address.
#       next: Install the implementation, or make spec.controllerName the name that it uses.
package gatewayapi.class

import data.gatewayapi.attachment
import data.lib.finding
import data.lib.standard

findings := standard.judge_with({"ready": ["Accepted"], "waiting": ["Pending", "Waiting"]}, _unclaimed)

notes contains finding.note_when("SupportedVersion", "False")

_unclaimed contains attachment.unanswered($"no controller named {controller} has accepted it") if {
	controller := field.text("spec.controllerName")
	controller != ""
}
