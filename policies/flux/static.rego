# METADATA
# title: Flux objects that are only configuration in newer releases
# description: >-
#   An OCI HelmRepository, an Alert and a Provider are plain data and get no status. Where a release of Flux reports on
#   them, and for any other HelmRepository, Ready must be True.
# related_resources:
#   - ref: https://github.com/fluxcd/pkg/blob/apis/meta/v1.30.1/apis/meta/conditions.go
#   - ref: https://github.com/fluxcd/notification-controller/blob/v1.9.3/api/v1beta3/alert_types.go
# custom:
#   project: Flux
#   kinds:
#     notification.toolkit.fluxcd.io: [Alert, Provider]
#     source.toolkit.fluxcd.io: [HelmRepository]
package flux.static

import data.flux.references
import data.flux.toolkit
import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle_unversioned({finding.unchecked("NoHealth", "configuration, with no status")}) if {
	_static
	field.list("status.conditions") == []
} else := toolkit.judge(set())

requires := references.requirements

_static if input.kind != "HelmRepository"

_static if field.text("spec.type") == "oci"
