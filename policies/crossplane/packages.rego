# METADATA
# title: Crossplane package and revision
# description: >-
#   A package must be Installed and Healthy, and its active revision healthy. A runtime that is still starting has five
#   minutes. Inactive revisions are history and do not fail the run.
# related_resources:
#   - ref: https://github.com/crossplane/crossplane/blob/v2.3.4/apis/pkg/v1/conditions.go
#   - ref: https://github.com/crossplane/crossplane/blob/v2.3.4/internal/controller/pkg/manager/reconciler.go
#   - ref: https://github.com/crossplane/crossplane/blob/v2.3.4/internal/controller/pkg/runtime/reconciler.go
# custom:
#   project: Crossplane
#   kinds:
#     pkg.crossplane.io: [Provider, Configuration, Function, ProviderRevision, ConfigurationRevision, FunctionRevision]
#   no_health:
#     pkg.crossplane.io: [ControllerConfig, DeploymentRuntimeConfig, ImageConfig]
#   context: [ProviderRevision.pkg.crossplane.io, ConfigurationRevision.pkg.crossplane.io,
#     FunctionRevision.pkg.crossplane.io]
#   reasons:
#     UnhealthyPackageRevision:
#       meaning: The package's objects could not be installed, or its Pod does not run.
#       next: Read the active revision's conditions, then its Deployment in Crossplane's namespace.
#     UnpackingPackage:
#       meaning: The package image has not been fetched.
#       next: Check spec.package and the pull secrets.
package crossplane.packages

import data.crossplane.reconcile
import data.lib.edge
import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle({_inactive}) if {
	_inactive
} else := lifecycle.settle(union({reconcile.paused, _conditions, _awaited}))

superseded := {"label": "inactive package revision"} if _inactive

edges contains edge.blocks({"group": input.group, "kind": $"{input.kind}Revision", "name": name}) if {
	name := field.text("status.currentRevision")
	name != ""
}

_inactive := finding.at(finding.suspended("Inactive", "this revision is not the active one"), "spec.desiredState") if {
	field.text("spec.desiredState") == "Inactive"
}

# Crossplane v2 splits a revision's Healthy in two, and may leave the old condition behind.
default _types := ["RevisionHealthy", "RuntimeHealthy"]

_types := ["Installed", "Healthy"] if {
	not endswith(input.kind, "Revision")
} else := ["Healthy"] if {
	not condition.get("RevisionHealthy")
} else := ["RevisionHealthy"] if {
	input.kind == "ConfigurationRevision"
}

_conditions contains _judged(condition.get(name)) if some name in _types

_awaited contains finding.vague(finding.progressing("ConditionAbsent", $"there is no {name} condition yet")) if {
	_conditions != set()
	some name in _types
	not condition.get(name)
}

_judged(c) := lifecycle.behind(c.observedGeneration, c.path) if {
	c.stale
} else := finding.from("Healthy", c) if {
	c.status == "True"
} else := finding.from("Progressing", c) if {
	c.status != "False"
} else := finding.from("Progressing", c) if {
	c.reason == "UnpackingPackage"
	not contains(c.message, "cannot")
} else := finding.from("Suspended", c) if {
	c.reason == "InactivePackageRevision"
	field.text("spec.revisionActivationPolicy") == "Manual"
} else := finding.stuck_after(finding.from("Progressing", c), "5m") if {
	regex.match(`deployment is unavailable|has no condition of type|not healthy yet`, c.message)
} else := finding.from("Degraded", c)
