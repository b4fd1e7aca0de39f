# METADATA
# title: KubeVirt and CDI installations
# description: Available must be True. Degraded is also True while the components are first deployed or updated.
# related_resources:
#   - ref: https://github.com/kubevirt/api/blob/c3275b31894bb048f950e10ee31218ff5ba45c3f/core/v1/types.go
#   - ref: https://github.com/kubevirt/containerized-data-importer-api/blob/595620c1d98b6685d938de8c8d9e73f1eb994764/pkg/apis/core/v1beta1/types.go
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
