# METADATA
# title: LeaderWorkerSet
# description: Available must be True, with no groups being created or updated.
# related_resources:
#   - ref: https://github.com/kubernetes-sigs/lws/blob/060ab4da17eea1f0865fcbd3236bb1075e2cea32/api/leaderworkerset/v1/leaderworkerset_types.go
# custom:
#   project: LeaderWorkerSet
#   kinds:
#     leaderworkerset.x-k8s.io: [LeaderWorkerSet]
package jobset.leader_worker_set

import data.lib.standard

findings := standard.judge({
	"ready": ["Available"],
	"busy": ["Progressing", "UpdateInProgress", "UpgradeInProgress"],
	"waiting": ["*"],
})
