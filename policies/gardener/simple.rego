# METADATA
# title: Gardener Project, Bastion and etcd tasks
# description: Each has one phase, state or condition that says whether it is done.
# related_resources:
#   - ref: https://github.com/gardener/gardener/blob/v1.149.3/pkg/apis/core/v1beta1/types_project.go
#   - ref: https://github.com/gardener/gardener/blob/v1.149.3/pkg/apis/operations/v1alpha1/types_bastion.go
#   - ref: https://github.com/gardener/etcd-druid/tree/v0.37.1/api/core/v1alpha1
# custom:
#   project: Gardener
#   kinds:
#     core.gardener.cloud: [Project]
#     operations.gardener.cloud: [Bastion]
#     druid.gardener.cloud: [EtcdCopyBackupsTask, EtcdOpsTask]
package gardener.simple

import data.lib.standard

findings := standard.judge(_conventions[input.kind])

_conventions := {
	"Project": {"phase": {
		"field": "status.phase",
		"healthy": ["Ready"],
		"progressing": ["Pending", "Terminating"],
		"degraded": ["Failed"],
	}},
	"Bastion": {"ready": ["BastionReady"]},
	"EtcdCopyBackupsTask": {"ready": ["Succeeded"], "bad": ["Failed"], "waiting": ["*"], "terminal": ["Failed"]},
	"EtcdOpsTask": {"phase": {
		"field": "status.state",
		"message": "status.lastOperation.description",
		"healthy": ["Succeeded"],
		"progressing": ["Pending", "InProgress"],
		"terminal": ["Failed", "Rejected"],
	}},
}
