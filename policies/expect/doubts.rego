# METADATA
# description: >-
#   Why a difference from a manifest may not mean that the manifest is not applied.
package expect.doubts

import data.expect.absences
import data.expect.sameness
import data.expect.scaling

# The manifest's value is only where a controller starts from.
is_delegated(difference) if {
	scaling.is_replicas(difference)
	scaling.is_automatic
}

is_delegated(difference) if {
	scaling.is_replicas(difference)
	_changed_by[difference.field] != "admission"
}

# The cause of doubt in words, or "" if there is none.
about(difference) := $"not as in the manifest, but set by {_changed_by[difference.field]}" if {
	difference.field in object.keys(_changed_by)
} else := "cannot be compared with the manifest, since the value is empty, redacted or was not saved" if {
	_is_unreadable(difference)
} else := "" if {
	_is_pod_image(difference)
} else := "the manifest has a placeholder, which was probably filled in before it was applied" if {
	_has_placeholder(difference)
} else := "not as in the manifest, but a chart can render another value each time (--helm-release can tell)" if {
	_may_be_random(difference)
} else := "not as in the manifest, which changes nothing that runs" if {
	_is_description(difference)
} else := "not in the live object, whose API may not know the field" if {
	difference.state == "absent"
	not absences.is_certain(difference)
} else := "not as in the manifest, but admission or a controller may have changed it" if {
	_may_be_rewritten(difference)
} else := "more than in the manifest, but the snapshot does not show whether an autoscaler is at work" if {
	scaling.is_replicas(difference)
	difference.live > difference.wanted
	difference.wanted > 0
	not _managers_are_known
	not scaling.is_known
} else := ""

_annotations := field.map("metadata.annotations")

# `wait` and `collect` read managedFields, and note each differing field that is a controller's or admission's.
_managers_are_known if is_object(json.unmarshal(_record))

_record := _annotations["condcheck.io/changed-by"] if json.is_valid(_annotations["condcheck.io/changed-by"])

default _changed_by := {}

_changed_by := json.unmarshal(_record) if _managers_are_known

_is_unreadable(difference) if difference.state == "unknown"

_is_unreadable(difference) if regex.match(`\*\*\*HIDDEN\*\*\*|^\W*(?i:redacted)\W*$`, $"{difference.live}")

_is_unreadable(difference) if contains($"{difference.wanted}", "ENC[AES256_GCM,")

_is_pod_image(difference) if {
	sameness.is_image(difference)
	regex.match(`^spec\.(image|imageName|.*(containers|initContainers)\.\*\.image)$`, sameness.shape(difference))
}

# As of envsubst, Flux and Argo CD's Vault plugin. One that the live value still has is the program's own.
_has_placeholder(difference) if {
	difference.state == "changed"
	wanted := $"{difference.wanted}"
	pattern := `\$\{[A-Za-z_][^}]*\}|<path:[^>]+>`
	regex.match(pattern, wanted)
	not regex.match(pattern, $"{difference.live}")
}

# Charts make up passwords and certificates, and put their checksums into annotations.
_may_be_random(difference) if {
	difference.state == "changed"
	pattern := `^Secret data\.|^ConfigMap data\..*\.(crt|pem)$|annotations\.`
	regex.match(pattern, $"{input.kind} {sameness.shape(difference)}")
	_may_be_rendered_again
}

_may_be_rendered_again if {
	not snapshot.get({
		"group": "helm.sh", "kind": "Release",
		"name": _release, "namespace": object.get(_annotations, "meta.helm.sh/release-namespace", ""),
	})
	_release != ""
}

_may_be_rendered_again if {
	not _managers_are_known
	_release == ""
	field.text(["metadata", "labels", "app.kubernetes.io/managed-by"]) == "Helm"
}

_release := object.get(_annotations, "meta.helm.sh/release-name", "")

# Load balancers, ingress controllers and cloud identities take their settings from annotations.
_is_description(difference) if {
	difference.keys[0] == "metadata"
	not [input.kind, difference.keys[1]] in {
		["Ingress", "annotations"], ["Service", "annotations"], ["ServiceAccount", "annotations"],
	}
}

# Kyverno, Gatekeeper, GKE Autopilot and the VerticalPodAutoscaler mark what they change.
_may_be_rewritten(difference) if {
	not scaling.is_replicas(difference)
	some mark, scope in {
		"policies.kyverno.io/last-applied-patches": "", "policies.kyverno.io/patches": "", "gatekeeper.sh/mutations": "",
		"autopilot.gke.io/resource-adjustment": "resources.", "vpaUpdates": "resources.",
	}
	mark in object.keys(_annotations)
	contains(sameness.shape(difference), scope)
}

_may_be_rewritten(difference) if {
	some pattern in _commonly_rewritten
	regex.match(pattern, $"{input.kind} {sameness.shape(difference)}")
}

# Admission adds to a list, and never takes from it.
_may_be_rewritten(difference) if {
	not sameness.is_literal(difference)
	sameness.members(difference.wanted) - sameness.members(difference.live) == set()
}

# A volume grows, by hand or by a controller, and cannot shrink.
_may_be_rewritten(difference) if {
	sameness.shape(difference) == "spec.resources.requests.storage"
	quantity.parse(difference.live) > quantity.parse(difference.wanted)
}

# A canary release moves traffic by these fields.
_may_be_rewritten(difference) if {
	regex.match(`\.weight$|canary-weight$|^spec\.selector\.`, sameness.shape(difference))
	input.kind in {"VirtualService", "HTTPRoute", "GRPCRoute", "TrafficSplit", "Ingress", "Service"}
	some group, kind in {"argoproj.io": "Rollout", "flagger.app": "Canary"}
	snapshot.holds({"group": group, "kind": kind})
}

_commonly_rewritten := [
	`\.imagePullPolicy$`,
	# Most admission is for pods: it sizes them, wraps their commands, and points their probes at a proxy.
	`^Pod spec\.(.*\.(resources|command|args|\w+Probe|securityContext)\b|[a-zA-Z]+$|(securityContext|affinity)\.)`,
	# The jobs and controllers that put in the certificate also close the webhook.
	`WebhookConfiguration webhooks\.\*\.failurePolicy$`,
	`^(Lease|Endpoints) `,
	# The alias gives way to serviceAccountName.
	`\.serviceAccount$`,
	# Gardener updates versions during maintenance, and hibernates on a schedule.
	`^Shoot spec\.(.*\.version|hibernation\.enabled)$`,
]
