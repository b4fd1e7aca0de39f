# METADATA
# description: Finds the objects that the *Ref and *Refs fields of an ACK spec name.
package ack.references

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
targets contains found if {
	c := condition.get("ACK.ReferencesResolved")
	some match in regex.find_all_string_submatch_n(`resource:(\w+), namespace:([^,]+), name:([^,\s]+)`, c.reason, 1)
	found := snapshot.get({"kind": match[1], "namespace": match[2], "name": match[3]})
	endswith(found.group, ".services.k8s.aws")
}

# Services whose resources other services refer to.
_shared_groups := [concat(".", [service, "services.k8s.aws"]) |
	some service in ["ec2", "iam", "kms", "s3", "sns", "sqs", "acm", "lambda", "secretsmanager", "cloudwatchlogs"]
]

_references contains {"stem": regex.replace(key, `(ARN|ID)?Refs?$`, ""), "target": target} if {
	walk(field.map("spec"), [path, value])
	is_string(value.from.name)
	key := array.reverse([step | some step in path; is_string(step)])[0]
	regex.match(`.Refs?$`, key)
	target := {part: text | some part in ["name", "namespace"]; text := value.from[part]; is_string(text); text != ""}
	target.name
}

# Each ending is tried as a word and as an acronym: dbSubnetGroup gives DbSubnetGroup and DBSubnetGroup.
_kinds(stem) := [concat("", array.concat([first], array.slice(words, i + 1, count(words)))) |
	words := regex.find_n(`^[a-z0-9]+|[A-Z][a-z0-9]*`, stem, -1)
	some i, word in words
	some first in {upper(word), concat("", [upper(substring(word, 0, 1)), substring(word, 1, -1)])}
]
