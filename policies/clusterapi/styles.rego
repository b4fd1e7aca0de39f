# METADATA
# description: >-
#   Sorts an object's conditions into Cluster API's two styles. Old-style conditions have a severity when False.
#   New-style ones have their own observedGeneration. An object may carry both, in either order of precedence.
package clusterapi.styles

new := _main if {
	_main_is_new
} else := condition.all("status.v1beta2.conditions")

old := condition.all("status.deprecated.v1beta1.conditions") if {
	_main_is_new
} else := _main

# Whether the old style is only kept for older clients.
old_is_deprecated if _main_is_new

# Types that are True while work is under way, and False for good afterwards.
activity(name) if regex.match(`(RollingOut|Scaling(Up|Down)|Remediating|Updating|Upgrading|Creating|Deleting)$`, name)

# Conditions for which True is the good status.
positive(by_type) := {c | some name, c in by_type; name != "Paused"; not activity(name)}

_main := condition.all("status.conditions")

_main_is_new if {
	some c in _main
	c.observedGeneration
}

_main_is_new if field.has("status.deprecated.v1beta1")

# Providers number their versions on their own, so only the core groups are told by version.
_main_is_new if {
	regex.match(`^((addons|ipam|runtime)\.)?cluster\.x-k8s\.io/v1beta2$`, input.apiVersion)
	every c in _main {
		not c.severity
	}
}
