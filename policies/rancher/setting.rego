# METADATA
# title: Harvester Setting
# description: >-
#   Most settings never get a status, and one that is back at its default is not configured. So only a setting that is
#   not configured and says why has failed.
# related_resources:
#   - ref: https://github.com/harvester/harvester/blob/d90fc3e9ee100d30a20b7d2d83adf4b34ee0e808/pkg/apis/harvesterhci.io/v1beta1/settings.go
# custom:
#   project: Rancher and Harvester
#   kinds:
#     harvesterhci.io: [Setting]
package rancher.setting

import data.lib.finding
import data.lib.lifecycle

findings := lifecycle.settle({_state})

_configured := condition.get("configured")

_state := finding.from("Healthy", _configured) if {
	_configured.status == "True"
} else := finding.from("Progressing", _configured) if {
	_configured.reason == "In Progress"
} else := finding.from("Degraded", _configured) if {
	_configured.message != ""
} else := finding.unchecked("NothingApplied", "no controller has applied a value")
