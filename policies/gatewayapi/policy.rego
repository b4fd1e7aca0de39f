# METADATA
# title: Gateway API policies
# description: Every ancestor must have accepted the policy and resolved its references.
# related_resources:
#   - ref: https://github.com/kubernetes-sigs/gateway-api/blob/4564255ac2c35d582249b3cdf261bdf51c8bca32/apis/v1/policy_types.go
#   - ref: https://github.com/kubernetes-sigs/gateway-api/blob/4564255ac2c35d582249b3cdf261bdf51c8bca32/apis/v1/backendtlspolicy_types.go
# custom:
#   project: Gateway API
#   kinds:
#     gateway.networking.k8s.io: [BackendLBPolicy, BackendTLSPolicy]
#     gateway.networking.x-k8s.io: [XBackendTrafficPolicy]
package gatewayapi.policy

import data.gatewayapi.attachment
import data.lib.lifecycle

findings := lifecycle.settle({f | some entry in attachment.entries("ancestors"); some f in attachment.judge(entry)})
