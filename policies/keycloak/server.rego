# METADATA
# title: Keycloak
# description: >-
#   HasErrors is the only failure. Otherwise a server must be Ready and done rolling, and an import Done. A client has
#   only HasErrors.
# related_resources:
#   - ref: https://github.com/keycloak/keycloak/blob/ee47f4f30895769681cfacdfdeba5046413e4b9f/operator/src/main/java/org/keycloak/operator/crds/v2beta1/deployment/KeycloakStatusAggregator.java
#   - ref: https://github.com/keycloak/keycloak/blob/bd54cdc5a0c59258933b55d6098500d93aebb164/operator/src/main/java/org/keycloak/operator/crds/v2beta1/realmimport/KeycloakRealmImportStatusBuilder.java
#   - ref: https://github.com/keycloak/keycloak/blob/56e119c24b3167205aed9987708528ea55b1b3ef/operator/src/main/java/org/keycloak/operator/crds/v2alpha1/client/KeycloakClientStatusCondition.java
# custom:
#   project: Keycloak
#   kinds:
#     k8s.keycloak.org: [Keycloak, KeycloakOIDCClient, KeycloakRealmImport, KeycloakSAMLClient]
package keycloak.server

import data.lib.edge
import data.lib.finding
import data.lib.standard

findings := standard.judge_with(
	{"ready": _ready, "bad": ["HasErrors"], "busy": ["RollingUpdate"], "waiting": ["*"]},
	_client,
)

edges contains edge.blocks({"group": input.group, "kind": "Keycloak", "name": name}) if {
	name := field.text("spec.keycloakCRName")
	name != ""
}

_ready := object.get({"Keycloak": ["Ready"], "KeycloakRealmImport": ["Done"]}, input.kind, [])

_client contains finding.healthy("NoErrors", "HasErrors is False") if {
	_ready == []
	c := condition.get("HasErrors")
	c.status == "False"
	not c.stale
}
