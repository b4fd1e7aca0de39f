# METADATA
# title: Applied manifest
# description: >-
#   Compares a live workload with the manifest that --expect gave for it.
#   Admission may move an image to another registry or pin it to a digest, so the host, a mirror's prefix and an
#   added digest do not count.
# related_resources:
#   - ref: https://kubernetes.io/docs/concepts/containers/images/
# custom:
#   project: Any kind
#   checks:
#     "*": ["*"]
#   only_expected: true
package expect.applied

import data.lib.finding

findings contains finding.at(_not_applied(message), array.concat(path, [i, "image"])) if {
	some [path, wanted] in _wanted
	some i, live in field.list(path)
	_stands_for(live, i, wanted)
	is_string(live.image)
	live.image != wanted.image
	not _same_image(_image(wanted.image), _image(live.image))
	message := $"container {wanted.label} has image {live.image}, and the manifest has {wanted.image}"
}

# Many operators take the image of their pods from one field.
findings contains finding.at(_not_applied(message), ["spec", key]) if {
	some key in ["image", "imageName"]
	wanted := _spec[key]
	is_string(wanted)
	trim_space(wanted) != ""
	live := field.value(["spec", key])
	is_string(live)
	not _same_image(_image(wanted), _image(live))
	message := $"spec.{key} is {live}, and the manifest has {wanted}"
}

findings contains finding.at(_not_applied($"the manifest's container {wanted.name} is not there"), path) if {
	some [path, wanted] in _wanted
	wanted.name != ""
	not wanted.name in {live.name | some live in field.list(path)}
}

findings contains finding.at(_not_applied(message), "spec.paused") if {
	_wanted != set()
	field.flag("spec.paused")
	updated := field.number("status.updatedReplicas", 0)
	running := field.number("status.replicas", 0)
	_template_pending(updated, running)
	message := $"paused with the new template pending: {updated} of {running} pods updated"
}

_template_pending(updated, running) if updated < running

_template_pending(_, _) if field.number("status.observedGeneration", input.generation) < input.generation

_spec := snapshot.manifest(input).spec

# Any other wait concerns an earlier spec.
_not_applied(message) := finding.ranked(finding.progressing("NotApplied", message), 1000)

_stands_for(live, _, wanted) if live.name == wanted.name

# Knative lets a container go without a name.
_stands_for(_, position, wanted) if {
	wanted.name == ""
	position == wanted.position
}

# Each container with an image, and the path of its list, wherever the kind keeps its pod templates.
_wanted contains [array.concat(["spec"], path), wanted] if {
	is_object(_spec)
	some path in [
		["containers"], ["initContainers"],
		["template", "spec", "containers"], ["template", "spec", "initContainers"],
		["jobTemplate", "spec", "template", "spec", "containers"],
		["jobTemplate", "spec", "template", "spec", "initContainers"],
	]
	some i, container in object.get(_spec, path, [])
	is_string(container.image)
	trim_space(container.image) != ""
	name := object.get(container, "name", "")
	wanted := {"name": name, "position": i, "image": container.image, "label": finding.first_text([name, i + 1])}
}

_image(reference) := {"path": $"/{parts[1]}", "tag": parts[2], "digest": parts[3]} if {
	# The first part is a registry's host if it holds a dot or a port.
	pattern := `^(?:(?:[^/]*[.:][^/]*|localhost)/)?(?:library/)?([^@]*?)(?::([^/:@]*))?(?:@(.*))?$`
	parts := regex.find_all_string_submatch_n(pattern, trim_space(reference), 1)[0]
}

# A mirror puts its own prefix before the path, or flattens it.
_same_repository(wanted, live) if endswith(live.path, wanted.path)

_same_repository(wanted, live) if endswith(wanted.path, live.path)

_same_image(wanted, live) if {
	wanted.digest != ""
	wanted.digest == live.digest
}

_same_image(wanted, live) if {
	wanted.digest == ""
	_same_repository(wanted, live)
	_same_tag(wanted, live)
}

_same_tag(wanted, live) if finding.first_text([wanted.tag, "latest"]) == finding.first_text([live.tag, "latest"])

# A tag that was replaced by its digest cannot be compared.
_same_tag(_, live) if {
	live.tag == ""
	live.digest != ""
}
