# METADATA
# title: CDI data sources and import schedules
# description: >-
#   A source must be Ready and a schedule UpToDate. Sources with nothing behind them are placeholders that KubeVirt
#   installs for images which the user may supply, so they do not fail the run.
# related_resources:
#   - ref: https://github.com/kubevirt/containerized-data-importer-api/blob/595620c1d98b6685d938de8c8d9e73f1eb994764/pkg/apis/core/v1beta1/types.go
# custom:
#   project: KubeVirt
#   kinds:
#     cdi.kubevirt.io: [DataSource, DataImportCron]
package kubevirt.data_source

import data.lib.standard

findings := standard.judge({"ready": [_summary[input.kind]], "waiting": ["*"]})

superseded := {"label": "data source with no image"} if condition.get("Ready").reason in {"NotFound", "NoSource"}

_summary := {"DataSource": "Ready", "DataImportCron": "UpToDate"}
