# METADATA
# description: A machine waits for a claim that does not exist. Its instance says so, and the machine copies the words.
package kubevirt.claims

import data.lib.finding

# CDI makes the claim of a DataVolume a little later, so that wait is part of an ordinary creation.
awaited := finding.cause(finding.stuck_after(finding.from("Progressing", _unsynchronized), "10m")) if {
	_naming("dataVolume.name") != set()
}

required contains {"group": "", "kind": "PersistentVolumeClaim", "name": field.text(path), "path": path} if {
	some path in _naming("persistentVolumeClaim.claimName")
}

_unsynchronized := c if {
	c := condition.get("Synchronized")
	[c.status, c.reason] == ["False", "FailedPvcNotFound"]
}

_naming(key) := {path |
	message := _unsynchronized.message
	some volumes in ["spec.volumes", "spec.template.spec.volumes"]
	some i, _ in field.list(volumes)
	path := $"{volumes}.{i}.{key}"
	contains(message, $"PVC {input.namespace}/{field.text(path)} does not exist")
}
