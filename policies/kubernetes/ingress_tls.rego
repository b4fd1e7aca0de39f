# METADATA
# title: Ingress certificates
# description: >-
#   An Ingress whose TLS Secret is absent serves the controller's own certificate, which clients refuse. That is a
#   failure where the snapshot proves the absence, a wait while something is to write the Secret, and otherwise a note.
# related_resources:
#   - ref: https://kubernetes.io/docs/concepts/services-networking/ingress/#tls
#   - ref: https://cert-manager.io/docs/usage/ingress/
# custom:
#   project: Kubernetes
#   checks:
#     networking.k8s.io: [Ingress]
#     extensions: [Ingress]
#   context: [Secret]
#   reasons:
#     TLSSecretPending:
#       meaning: The Secret with its certificate has not been written yet.
#       next: Look at the Certificate or ExternalSecret that is to write it.
package kubernetes.ingress_tls

import data.lib.edge
import data.lib.finding

findings contains finding.at(finding.progressing("TLSSecretPending", message), secret.path) if {
	some secret in _absent
	snapshot.collected(secret)
	_is_awaited(secret)
	message := $"its TLS Secret {secret.name} has not been written yet"
}

requires contains secret if {
	some secret in _absent
	snapshot.collected(secret)
	not _is_awaited(secret)
}

notes contains {"reason": "NoTLSSecretInDump", "message": message, "path": secret.path} if {
	some secret in _absent
	not snapshot.collected(secret)
	snapshot.holds(secret)
	message := $"its TLS Secret {secret.name} is not in this dump"
}

edges contains edge.blocks(writer) if {
	some secret in _absent
	some writer in _writers(secret)
}

_absent contains secret if {
	some i, _ in field.list("spec.tls")
	not _reads_it_elsewhere
	path := $"spec.tls.{i}.secretName"
	secret := {"group": "", "kind": "Secret", "name": field.text(path), "path": path}
	regex.match(`^[^/]+$`, secret.name)
	not snapshot.get(secret)
}

_annotated(pattern) if {
	some key, _ in field.map("metadata.annotations")
	regex.match(pattern, key)
}

# These take certificates from the cloud, or from the gateway's own namespace.
_reads_it_elsewhere if {
	some path in [["spec", "ingressClassName"], ["metadata", "annotations", "kubernetes.io/ingress.class"]]
	field.text(path) in {"alb", "istio", "tailscale"}
}

_reads_it_elsewhere if _annotated(`^alb\.ingress\.|/tls-cert-namespace$|/appgw-ssl-certificate$|\.certresolver$`)

_is_awaited(secret) if _writers(secret) != set()

_is_awaited(_) if _annotated(`^cert-manager\.io/(cluster-)?issuer$|^kubernetes\.io/tls-acme$|/tls-cert-keyvault-uri$`)

_writers(secret) := {writer |
	some [group, kind, path] in [
		["cert-manager.io", "Certificate", "spec.secretName"],
		["external-secrets.io", "ExternalSecret", "spec.target.name"],
		["external-secrets.io", "ExternalSecret", "metadata.name"],
		["bitnami.com", "SealedSecret", "metadata.name"],
	]
	some writer in snapshot.list({"group": group, "kind": kind, "where": {path: secret.name}})
}
