# METADATA
# title: SecretStore and ClusterSecretStore
# description: Ready must be True. Generators are configuration.
# related_resources:
#   - ref: https://github.com/external-secrets/external-secrets/blob/main/pkg/controllers/secretstore/common.go
# custom:
#   project: External Secrets
#   kinds:
#     external-secrets.io: [ClusterSecretStore, SecretStore]
#   no_health:
#     generators.external-secrets.io: ["*"]
package externalsecrets.store

import data.lib.standard

findings := standard.judge({"ready": ["Ready"]})
