# METADATA
# title: GatewayClass and XMesh
# description: >-
#   Accepted must be True. Unsupported CRD versions are only a note, since a controller may still serve.
# related_resources:
#   - ref: https://github.com/kubernetes-sigs/gateway-api/blob/main/apis/v1/gatewayclass_types.go
# custom:
#   project: Gateway API
#   kinds:
#     gateway.networking.k8s.io: [GatewayClass]
#     gateway.networking.x-k8s.io: [XMesh]
package gatewayapi.class

import data.lib.finding
import data.lib.standard

findings := standard.judge({"ready": ["Accepted"], "waiting": ["Pending", "Waiting"]})

notes contains finding.note_when("SupportedVersion", "False")
