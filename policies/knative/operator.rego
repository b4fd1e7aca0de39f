# METADATA
# title: Knative operator
# description: Ready is False throughout an install, so the conditions beneath it say whether that is a failure.
# related_resources:
#   - ref: https://github.com/knative/operator/blob/b4f2c2549cd01859c393b3d01f1df8f35bb22638/pkg/apis/operator/v1beta1/knativeserving_lifecycle.go
# custom:
#   project: Knative
#   kinds:
#     operator.knative.dev: [KnativeEventing, KnativeServing]
package knative.operator

import data.lib.standard

findings := standard.judge_with(
	{"ready": ["Ready"], "good": ["DeploymentsAvailable"], "waiting": ["*"], "failing": ["Error"]},
	standard.observe({
		"good": ["InstallSucceeded", "DependenciesInstalled", "VersionMigrationEligible", "TargetClusterResolved"],
		"waiting": ["Installing", "ClusterProfileNotReady"],
	}),
)
