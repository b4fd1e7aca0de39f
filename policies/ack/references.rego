# METADATA
# description: Finds the objects that the *Ref and *Refs fields of an ACK spec name.
package ack.references

import data.lib.absence
import data.lib.lifecycle

# A reference holds a name but no kind, so the kind is read off the field: the longest ending of
# vpcSecurityGroupRefs that names an ACK object in the dump is SecurityGroup.
targets contains matches[0] if {
	some reference in _references
	matches := [found |
		some kind in _kinds(reference.stem)
		some group in array.concat([input.group], _shared_groups)
		found := snapshot.get(object.union(reference.target, {"group": group, "kind": kind}))
	]
}

# The error of a failed reference states the kind, whatever the field is called.
targets contains found if some found in _blamed

# The controller takes its time to retry, so the condition outlives the target's failure.
fixed if {
	some found in _blamed
	not _terminal(found)
}

# What the controller says that it could not find, for `requires`.
absent contains object.union(target, {"message": c.reason, "path": reference.path}) if {
	not lifecycle.deleting
	c := condition.get("ACK.ReferencesResolved")
	some match in regex.find_all_string_submatch_n(`\w+\.(\S+) "[^"]+" not found`, c.reason, 1)
	some reference in _references
	candidates := [object.union(reference.target, {"apiVersion": $"{match[1]}/v1alpha1", "kind": kind}) |
		some kind in _kinds(reference.stem)
	]
	target := [candidate | some candidate in candidates; absence.said(candidate, c.reason)][0]
}

# The error does not name the Secret, so it is known only where the spec names one alone.
absent contains {"group": "", "kind": "Secret", "namespace": namespace, "name": name, "message": c.text} if {
	not lifecycle.deleting
	condition.is("ACK.Recoverable", "True")
	c := condition.get("ACK.Recoverable")
	contains(c.text, "kubernetes secret not found")
	count(_secrets) == 1
	some [namespace, name] in _secrets
}

_secrets contains [object.get(value, "namespace", input.namespace), value.name] if {
	walk(field.map("spec"), [_, value])
	is_string(value.key)
	object.keys(value) - {"namespace"} == {"key", "name"}
	every text in value {
		is_string(text)
		text != ""
	}
}

_terminal(ref) if other.condition(ref, "ACK.Terminal").status == "True"

_blamed contains found if {
	c := condition.get("ACK.ReferencesResolved")
	some match in regex.find_all_string_submatch_n(`resource:(\w+), namespace:([^,]+), name:([^,\s]+)`, c.reason, 1)
	found := snapshot.get({"kind": match[1], "namespace": match[2], "name": match[3]})
	endswith(found.group, ".services.k8s.aws")
}

# Services whose resources other services refer to.
_shared_groups := [concat(".", [service, "services.k8s.aws"]) |
	some service in ["ec2", "iam", "kms", "s3", "sns", "sqs", "acm", "lambda", "secretsmanager", "cloudwatchlogs"]
]

_references contains {"stem": stem, "target": target, "path": array.concat(["spec"], path)} if {
	walk(field.map("spec"), [path, value])
	is_string(value.from.name)
	key := array.reverse([step | some step in path; is_string(step)])[0]
	regex.match(`.Refs?$`, key)
	target := {part: text | some part in ["name", "namespace"]; text := value.from[part]; is_string(text); text != ""}
	target.name
	stem := regex.replace(key, `(ARN|ID)?Refs?$`, "")
}

# Each ending is tried as a word and as an acronym, the likelier first: dbSubnetGroup gives DBSubnetGroup first.
_kinds(stem) := [concat("", array.concat([first], array.slice(words, i + 1, count(words)))) |
	words := regex.find_n(`^[a-z0-9]+|[A-Z][a-z0-9]*`, stem, -1)
	some i, word in words
	some first in _spellings(word)
]

_spellings(word) := [upper(word), _capitalised(word)] if {
	lower(word) in {"acl", "api", "db", "dhcp", "nat", "vpc"}
} else := [_capitalised(word), upper(word)]

_capitalised(word) := concat("", [upper(substring(word, 0, 1)), substring(word, 1, -1)])
