# METADATA
# description: What the objects on the way from a Certificate to its Challenges share.
package certmanager.issuance

import data.lib.finding

# The issuer that spec.issuerRef names, which may be of an external issuer's own group.
issuer := {"group": group, "kind": kind, "name": name} if {
	name := field.text("spec.issuerRef.name")
	name != ""
	kind := finding.first_text([field.text("spec.issuerRef.kind"), "Issuer"])
	group := finding.first_text([field.text("spec.issuerRef.group"), trim_prefix(input.group, "acme.")])
}

# Where a CertificateRequest says which revision of its Certificate it is for.
revision_path := ["metadata", "annotations", "cert-manager.io/certificate-revision"]
