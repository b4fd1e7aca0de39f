# METADATA
# description: The AnalysisRuns and the Experiment that a Rollout is acting on.
package argo.runs

# Where a Rollout's status names each of them, and its kind.
current := {
	"status.blueGreen.postPromotionAnalysisRunStatus.name": "AnalysisRun",
	"status.blueGreen.prePromotionAnalysisRunStatus.name": "AnalysisRun",
	"status.canary.currentBackgroundAnalysisRunStatus.name": "AnalysisRun",
	"status.canary.currentExperiment": "Experiment",
	"status.canary.currentStepAnalysisRunStatus.name": "AnalysisRun",
}
