# METADATA
# description: Why an image cannot be pulled.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/kubelet/images/types.go
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/kubelet/images/image_manager.go
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/kubelet/kubelet_pods.go
package kubernetes.pod_images

import future.keywords.not

import data.kubernetes.common
import data.kubernetes.containers
import data.lib.finding

cannot_pull(c) if c.state.waiting.reason in {"ErrImagePull", "ImagePullBackOff", "RegistryUnavailable"}

# The registry has answered, so the node did its part.
is_refused(c) if {
	cannot_pull(c)
	_sort(c) in {"absent", "refused", "platform", "limited"}
}

failure(c) := object.union(finding.degraded("ImagePullBackOff", _message(c)), {
	"since": common.unready_since,
	"next": _advice[_sort(c)],
})

# Charts often name a pull secret that a public image does not need, so one is a cause only if the registry refuses.
absent_secrets contains {"group": "", "kind": "Secret", "name": name, "message": message} if {
	some c in containers.statuses
	cannot_pull(c)
	_sort(c) in {"refused", "unsaid"}
	some name in _absent
	message := $"the pull secret for image {_image(c)} does not exist"
}

_absent contains name if {
	event := common.warning({"FailedToRetrieveImagePullSecret"}, set())
	some match in common.captures(`secrets \((.*)\)`, event.message)
	some name in split(match[1], ", ")
}

_absent contains secret.name if {
	snapshot.collected({"group": "", "kind": "Secret"})
	some secret in field.list("spec.imagePullSecrets")
}

_image(c) := object.get(containers.spec, [c.name, "image"], object.get(c, "image", ""))

_message(c) := $"image {_image(c)} not found" if {
	_sort(c) == "absent"
} else := $"cannot pull image {_image(c)}, and the pod has no pull secret: {_brief(c)}" if {
	_sort(c) == "refused"
	field.list("spec.imagePullSecrets") == []
} else := $"cannot pull image {_image(c)}: {_brief(c)}"

_sort(c) := [name | some [name, pattern] in _sorts; regex.match(pattern, _unnamed(c))][0]

# The name of an image, also as part of a URL, may hold any word, such as "authenticator".
_unnamed(c) := regex.replace(_error(c), `"[^"\s]*"|https?://\S+|failed for \S+`, `""`)

_sorts := [
	["platform", `no match for platform|no matching manifest|no image found in .* for architecture`],
	["absent", `code = NotFound|manifest unknown|: not found$`],
	["limited", `(?i)toomanyrequests|too many requests|pull QPS exceeded`],
	["untrusted", `x509:|HTTP response to HTTPS client`],
	["unreachable", `no such host|server misbehaving|i/o timeout|connection refused|no route to host|is unreachable`],
	["unreachable", `handshake timeout|connection reset|registry is unavailable`],
	["refused", `(?i)unauthorized|authoriz|authenticat|denied|forbidden|credentials`],
	["unsaid", `^(Back-off pulling image "[^"]*"|\w*)$`],
	["other", ``],
]

_advice := {
	"platform": "Publish the image for this node's architecture, or select other nodes.",
	"absent": "Check the image's name and tag, and that it was pushed.",
	"limited": "The registry limits pulls. Log in with a pull secret, use a mirror, or wait.",
	"untrusted": "Make the nodes' container runtime trust the registry's certificate.",
	"unreachable": "Check the registry's host name in the image, and that the nodes can resolve and reach it.",
	"refused": "Give the pod a valid pull secret. Check the image's name too: many registries refuse one that is absent.",
	"unsaid": "",
	"other": "",
}

# The kubelet and the runtime each repeat the image's name before the reason.
_brief(c) := regex.replace(_error(c), _repetition, "")

_repetition := concat("|", [
	`(?i)(back-off pulling|failed to (pull|pull and unpack)) image "[^"]*": `,
	`failed to resolve reference "[^"]*": `,
	`ErrImagePull: `,
	`rpc error: code = \w+ desc = `,
])

# Older kubelets keep the registry's answer only in an Event.
_error(c) := common.last(errors) if {
	not regex.match(`": .`, _waiting(c))
	errors := [event.message |
		some event in snapshot.events(input)
		startswith(event.message, $`Failed to pull image "{_image(c)}"`)
	]
} else := _waiting(c)

_waiting(c) := $"{object.get(c.state.waiting, "message", c.state.waiting.reason)}"
