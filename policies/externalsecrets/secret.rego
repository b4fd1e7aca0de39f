# METADATA
# title: ExternalSecret and PushSecret
# description: >-
#   Ready must be True, with a Secret written. The last sync must be recent and of the current generation, unless the
#   secret is set to sync only once. The provider's error is taken from the Events.
# related_resources:
#   - ref: https://github.com/external-secrets/external-secrets/blob/v2.9.0/pkg/controllers/externalsecret/externalsecret_controller.go
#   - ref: https://github.com/external-secrets/external-secrets/blob/v2.9.0/pkg/controllers/pushsecret/pushsecret_controller.go
#   - ref: https://github.com/external-secrets/external-secrets/blob/v0.10.7/pkg/controllers/externalsecret/externalsecret_controller.go
# custom:
#   project: External Secrets
#   kinds:
#     external-secrets.io: [ExternalSecret, PushSecret]
#   context: [ClusterSecretStore.external-secrets.io, SecretStore.external-secrets.io]
#   reasons:
#     IntervalMissed:
#       meaning: The controller has stopped refreshing it, so a rotated secret does not arrive.
#       next: Check that the controller runs, and that it serves the controller class of the store.
#     SecretDeleted:
#       meaning: The provider has none of the data, so the Secret was deleted or never created.
#       next: Check the keys in spec.data and spec.dataFrom.
#     SecretMissing:
#       meaning: The data is to be merged into a Secret that does not exist, so nothing was written.
#       next: Create the Secret, or change spec.target.creationPolicy.
#     SecretSyncedError:
#       meaning: The secret could not be read from the provider, or written to the cluster.
#       next: The provider's error is in the object's Events, and in the message if the dump has them.
package externalsecrets.secret

import data.lib.absence
import data.lib.edge
import data.lib.events
import data.lib.finding
import data.lib.lifecycle
import data.lib.schedule
import data.lib.standard

findings := lifecycle.settle({finding.stuck_after(finding.from("Progressing", _ready), "10m")}) if {
	_awaits_store
} else := lifecycle.settle({_edited}) if {
	_edited
} else := lifecycle.settle({f | some f in standard.observe({"ready": ["Ready"]}); f.status != "Degraded"} | _own)

edges contains edge.blocks(store) if some store in _stores

requires contains absence.requirement(store, _failure.message, path) if some path, store in _stores

requires contains absence.requirement(generator, _failure.message, path) if {
	some index, _ in field.list("spec.dataFrom")
	path := $"spec.dataFrom.{index}.sourceRef.generatorRef"
	generator := {
		"group": "generators.external-secrets.io",
		"kind": field.text($"{path}.kind"),
		"name": field.text($"{path}.name"),
	}
}

requires contains object.union(store, {"path": path}) if {
	_ready.status == "False"
	some path, store in _stores
	snapshot.collected({"group": store.group, "kind": store.kind, "namespace": input.namespace})
}

_stores[path] := {"group": input.group, "kind": kind, "name": name} if {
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

_failure := events.explain(finding.cause(finding.when("Ready", "False", "Degraded")), ["UpdateFailed"])

_own contains _failure if not _fanned_out

# A ClusterExternalSecret is Ready once it has created its secrets, whatever becomes of them.
_own contains finding.misleads_owner(_failure) if _fanned_out

_own contains finding.live(_failure) if startswith(_ready.message, "Failed to Delete Secrets from Provider")

# Ready is True in these cases too, although there is no Secret.
_own contains finding.from("Degraded", _ready) if {
	_ready.status == "True"
	_nothing_written
	not _stale
	not snapshot.get({"group": "", "kind": "Secret", "name": _target})
}

_own contains _stale

_own contains finding.at(lapsed, "status.refreshTime") if {
	_ready.status == "True"
	field.text("spec.refreshPolicy") in {"", "Periodic"}
	not field.has("spec.syncWindows")
	not _stale

	# Releases before 0.11 never refresh an immutable Secret.
	not field.flag("spec.target.immutable")
	lapsed := schedule.lapsed(field.text("spec.refreshInterval"), field.text("status.refreshTime"))
}

_fanned_out if field.text("metadata.ownerReferences.0.kind") == $"Cluster{input.kind}"

_nothing_written if _ready.reason in {"SecretDeleted", "SecretMissing"}

_nothing_written if {
	startswith(_ready.message, "secret retained")
	field.text("status.binding.name") == ""
	field.text("spec.target.creationPolicy") != "None"
}

# A secret that is created with its store fails until the store has been validated, and is then tried again.
_awaits_store if {
	_ready.status == "False"
	field.text("status.refreshTime") == ""
	some target in _stores
	store := snapshot.get(target)
	not _has_failed(store)
	_came_too_early(store)
}

_came_too_early(store) if not other.condition(store, "Ready")

_came_too_early(store) if absence.said(store, _failure.message)

_came_too_early(store) if contains(_failure.message, $`"{store.name}" is not ready`)

_came_too_early(store) if {
	input.kind == "ExternalSecret"
	not events.warning(["UpdateFailed"], _ready.since)
	snapshot.time(other.condition(store, "Ready").since) > snapshot.time(_ready.since)
}

# A failure records no generation, but its Event names the key or the store that it was about.
_edited := finding.stuck_after(finding.since(finding.at(outdated, _ready.path), event.last), "15m") if {
	_ready.status == "False"
	event := events.warning(["UpdateFailed"], _ready.since)
	_about_earlier_spec(event.message)
	outdated := finding.progressing("StaleGeneration", $"the last error is about an earlier spec: {event.message}")
}

_about_earlier_spec(error) if {
	some [_, index, key] in regex.find_all_string_submatch_n(`spec\.data\[(\d+)\] \(key: (.*?)\), err:`, error, 1)
	key != field.text($"spec.data.{index}.remoteRef.key")
}

_about_earlier_spec(error) if {
	some [_, name] in regex.find_all_string_submatch_n(`SecretStore "([^"]+)"`, error, 1)
	not name in {store.name | some store in _stores}
}

_has_failed(store) if other.condition(store, "Ready").status == "False"

# The version is GENERATION-HASH. It advances only on success, so a failure outranks it.
_stale := lifecycle.behind(synced, "status.syncedResourceVersion") if {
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

_ready := condition.get("Ready")

_target := finding.first_text([field.text("spec.target.name"), input.name])
