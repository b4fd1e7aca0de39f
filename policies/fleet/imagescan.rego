# METADATA
# title: Fleet ImageScan
# description: ImageScanned must be True.
# related_resources:
#   - ref: https://github.com/rancher/fleet/blob/main/pkg/apis/fleet.cattle.io/v1alpha1/imagescan_types.go
# custom:
#   project: Rancher Fleet
#   kinds:
#     fleet.cattle.io: [ImageScan]
package fleet.imagescan

import data.lib.standard

findings := standard.judge({"ready": ["ImageScanned"], "paused": "spec.suspend"})
