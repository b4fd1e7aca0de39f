# METADATA
# title: Fleet ImageScan
# description: ImageScanned must be True.
# related_resources:
#   - ref: https://github.com/rancher/fleet/blob/3b2c622ce176b11644abc7fb768f87c3ffb5a3ab/pkg/apis/fleet.cattle.io/v1alpha1/imagescan_types.go
# custom:
#   project: Rancher Fleet
#   kinds:
#     fleet.cattle.io: [ImageScan]
package fleet.imagescan

import data.lib.standard

findings := standard.judge({"ready": ["ImageScanned"], "paused": "spec.suspend"})
