# METADATA
# description: A label selector as a list of requirements, and as kubectl writes it.
package kubernetes.selectors

requirements(selector) := array.concat(
	[{"key": key, "operator": "In", "values": [value]} | some key, value in object.get(selector, "matchLabels", {})],
	object.get(selector, "matchExpressions", []),
)

text(selector) := concat(",", [_text(requirement) | some requirement in requirements(selector)])

_text(r) := r.key if {
	r.operator == "Exists"
} else := $"!{r.key}" if {
	r.operator == "DoesNotExist"
} else := $"{r.key}{sign}{value}" if {
	[value] := r.values
	sign := {"In": "=", "NotIn": "!=", "Gt": ">", "Lt": "<"}[r.operator]
} else := $"{r.key} {lower(r.operator)} ({concat(",", [$"{value}" | some value in r.values])})"
