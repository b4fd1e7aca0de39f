# METADATA
# title: Argo Rollouts AnalysisRun and Experiment
# description: >-
#   The phase decides, and an inconclusive result is Unknown. Runs that their Rollout has moved on from do not fail the
#   run.
# related_resources:
#   - ref: https://github.com/argoproj/argo-rollouts/blob/v1.9.1/pkg/apis/rollouts/v1alpha1/analysis_types.go
#   - ref: https://github.com/argoproj/argo-rollouts/blob/v1.9.1/pkg/apis/rollouts/v1alpha1/experiment_types.go
#   - ref: https://github.com/argoproj/argo-rollouts/blob/v1.9.1/rollout/analysis.go
# custom:
#   project: Argo
#   kinds:
#     argoproj.io: [AnalysisRun, Experiment]
#   context: [Rollout.argoproj.io]
package argo.analysis

import data.argo.runs
import data.lib.standard

findings := standard.judge({"phase": {
	"field": "status.phase",
	"message": "status.message",
	"healthy": ["Successful"],
	"progressing": ["Pending", "Running"],
	"terminal": ["Failed", "Error"],
}})

superseded := {"label": "past analysis"} if {
	rollout := snapshot.owner(input)
	rollout.kind == "Rollout"
	not input.name in {other.text(rollout, path) | some path, _ in runs.current}
	_left_behind(rollout)
}

_left_behind(rollout) if {
	hash := field.text(["metadata", "labels", "rollouts-pod-template-hash"])
	hash != ""
	hash != other.text(rollout, "status.currentPodHash")
}

# Of the current revision, but the Rollout was retried or promoted since.
_left_behind(rollout) if {
	field.text("status.phase") in {"Failed", "Error", "Inconclusive"}
	not other.flag(rollout, "status.abort")
}
