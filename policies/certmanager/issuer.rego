# METADATA
# title: Issuer and ClusterIssuer
# description: Ready must be True for the current generation.
# related_resources:
#   - ref: https://github.com/cert-manager/cert-manager/blob/master/pkg/apis/certmanager/v1/types_issuer.go
# custom:
#   project: cert-manager
#   kinds:
#     cert-manager.io: [ClusterIssuer, Issuer]
#     certmanager.k8s.io: [ClusterIssuer, Issuer]
package certmanager.issuer

import data.lib.standard

findings := standard.judge({"ready": ["Ready"]})
