# METADATA
# title: SealedSecret
# description: Synced must be True for the current generation.
# related_resources:
#   - ref: https://github.com/bitnami-labs/sealed-secrets/blob/main/pkg/controller/controller.go
# custom:
#   project: Sealed Secrets
#   kinds:
#     bitnami.com: [SealedSecret]
package sealedsecrets.secret

import data.lib.standard

findings := standard.judge({"ready": ["Synced"]})
