# METADATA
# description: >-
#   Admission may move an image to another registry or pin it to a digest, so the host, a mirror's prefix and an added
#   digest do not count.
package expect.images

import data.lib.finding

same(wanted, live) if _same_image(_image(wanted), _image(live))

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
