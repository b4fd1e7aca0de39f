# METADATA
# description: >-
#   The differences from a manifest that are none: other spellings, defaults, and what is always written over.
package expect.sameness

import data.expect.images

# The keys that lead to a difference, as one text, with "*" for each list item.
shape(difference) := concat(".", difference.keys)

key(difference) := difference.keys[count(difference.keys) - 1]

is_image(difference) if {
	key(difference) in {"image", "imageName"}
	is_string(difference.wanted)
	is_string(difference.live)
}

# Text that reaches the program as it stands, where 1000m is not 1.
is_literal(difference) if regex.match(
	`(^|\.)(env\.\*\.value$|(args|command)$|(labels|annotations|matchLabels|nodeSelector|selector)\.)`,
	shape(difference),
)

holds(difference) if {
	is_image(difference)
	images.same(difference.wanted, difference.live)
}

# An empty text asks for the default.
holds(difference) if {
	is_string(difference.wanted)
	trim_space(difference.wanted) == ""
	not endswith(shape(difference), "env.*.value")
}

# So does a zero in these fields, which cannot tell it from no value.
holds(difference) if {
	difference.wanted == 0
	key(difference) in {
		"nodePort", "targetPort", "hostPort", "healthCheckNodePort",
		"timeoutSeconds", "periodSeconds", "successThreshold", "failureThreshold",
	}
}

holds(difference) if {
	not is_literal(difference)
	_has_unit(difference)
	wanted := quantity.parse(difference.wanted)
	live := quantity.parse(difference.live)

	# The API server rounds resources up to a thousandth.
	live >= wanted
	live - wanted < 0.001
}

holds(difference) if {
	not is_literal(difference)
	_nanoseconds(difference.wanted) == _nanoseconds(difference.live)
}

# A controller may complete a version, as 1.30 to 1.30.5.
holds(difference) if {
	endswith(lower(key(difference)), "version")
	is_string(difference.wanted)
	is_string(difference.live)
	startswith(trim_prefix(difference.live, "v"), $"{trim_prefix(difference.wanted, "v")}.")
}

holds(difference) if {
	not is_literal(difference)
	members(difference.wanted) == members(difference.live)
}

holds(difference) if regex.match(_written_over, shape(difference))

# A saved snapshot blanks these.
holds(difference) if {
	input.kind == "Secret"
	startswith(shape(difference), "metadata.annotations")
}

holds(difference) if {
	difference.keys[0] == "rules"
	field.has("aggregationRule")
}

members(list) := {$"{member}" | some member in list} if is_array(list)

_written_over := concat("|", [
	`(^|\.)caBundle$`,
	`\.volumeClaimTemplates\.\*\.(status|apiVersion|kind)`,
	`\.metadata\.creationTimestamp$`,
	`^metadata\.labels\.(app\.kubernetes\.io/(managed-by|instance)|kubernetes\.io/metadata\.name)$`,
	`metadata\.annotations\.(kubectl\.kubernetes\.io|deployment\.kubernetes\.io|meta\.helm\.sh|condcheck\.io)/`,
	`^metadata\.annotations\.((internal\.)?config\.kubernetes\.io|config\.k8s\.io|argocd\.argoproj\.io)/`,
	`^metadata\.annotations\.(cloud\.google\.com/neg-status|deprecated\.daemonset\.template\.generation)$`,
	`^sops$`,
])

# Without a unit, 1.10 and 1.1 are more likely two versions than one amount.
_has_unit(difference) if regex.match(`[A-Za-z]`, $"{difference.wanted}{difference.live}")

_has_unit(difference) if regex.match(`(?i)resources|limit|request|hard|capacity|cpu|memory|value$`, shape(difference))

_nanoseconds(text) := time.parse_duration_ns(text) if {
	is_string(text)
	regex.match(`^(0|(\d{1,6}(\.\d+)?(ms|s|m|h)){1,4})$`, text)
}
