# METADATA
# title: trust-manager Bundle
# description: Synced must be True for the current generation.
# related_resources:
#   - ref: https://github.com/cert-manager/trust-manager/blob/v0.24.0/pkg/bundle/bundle.go
# custom:
#   project: cert-manager
#   kinds:
#     trust.cert-manager.io: [Bundle]
package certmanager.trust

import data.lib.standard

findings := standard.judge({"ready": ["Synced"]})
