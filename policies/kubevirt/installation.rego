# METADATA
# title: KubeVirt and CDI installations
# description: Available must be True. Degraded is also True while the components are first deployed or updated.
# related_resources:
#   - ref: https://github.com/kubevirt/api/blob/main/core/v1/types.go
#   - ref: https://github.com/kubevirt/containerized-data-importer-api/blob/main/pkg/apis/core/v1beta1/types.go
# custom:
#   project: KubeVirt
#   kinds:
#     kubevirt.io: [KubeVirt]
#     cdi.kubevirt.io: [CDI]
package kubevirt.installation

import data.lib.standard

findings := standard.judge({
	"ready": ["Available"],
	"good": ["Synchronized"],
	"busy": ["Progressing"],
	"waiting": ["*"],
	"failing": ["*Failed*"],
}) if {
	condition.is("Progressing", "True")
} else := standard.judge({"ready": ["Available"], "good": ["Synchronized"], "bad": ["Degraded"]})
