# METADATA
# title: ExternalSecret and PushSecret
# description: >-
#   Ready must be True, and the last sync must be of the current generation unless the secret is set to sync only once.
# related_resources:
#   - ref: https://github.com/external-secrets/external-secrets/blob/main/pkg/controllers/externalsecret/externalsecret_controller.go
#   - ref: https://github.com/external-secrets/external-secrets/blob/main/pkg/controllers/pushsecret/pushsecret_controller.go
# custom:
#   project: External Secrets
#   kinds:
#     external-secrets.io: [ExternalSecret, PushSecret]
#   reasons:
#     SecretSyncedError:
#       meaning: The secret could not be read from the provider, or written to the cluster.
#       next: Read the object's Events, which hold the provider's error.
package externalsecrets.secret

import data.lib.edge
import data.lib.finding
import data.lib.lifecycle
import data.lib.standard

findings := standard.judge_with({"ready": ["Ready"]}, _stale)

edges contains edge.blocks({"group": input.group, "kind": kind, "name": name}) if {
	some path in _store_paths
	name := field.text($"{path}.name")
	name != ""
	kind := finding.first_text([field.text($"{path}.kind"), "SecretStore"])
}

_store_paths contains "spec.secretStoreRef"

_store_paths contains $"spec.secretStoreRefs.{index}" if some index, _ in field.list("spec.secretStoreRefs")

_store_paths contains $"spec.{list}.{index}.sourceRef.storeRef" if {
	some list in ["data", "dataFrom"]
	some index, _ in field.list($"spec.{list}")
}

# The version is GENERATION-HASH. It advances only on success, so a failure outranks it.
_stale contains lifecycle.behind(synced, "status.syncedResourceVersion") if {
	not _syncs_once
	some match in regex.find_all_string_submatch_n(`^([1-9][0-9]*)-`, field.text("status.syncedResourceVersion"), 1)
	synced := to_number(match[1])
	synced < input.generation
}

_syncs_once if field.text("spec.refreshPolicy") == "CreatedOnce"

_syncs_once if {
	input.kind == "ExternalSecret"
	field.text("spec.refreshPolicy") != "OnChange"
	regex.match(`^(0+[a-z]*)+$`, field.text("spec.refreshInterval"))
}
