# METADATA
# title: Tekton Operator
# description: >-
#   Ready must be True. The operator gives the reason Error during an ordinary install too, so False is Progressing for
#   15 minutes.
# related_resources:
#   - ref: https://github.com/tektoncd/operator/blob/390143289a66e981b9a84847b53f18b1a325072d/pkg/apis/operator/v1alpha1/tektonconfig_lifecycle.go
# custom:
#   project: Tekton
#   kinds:
#     operator.tekton.dev:
#       - ManualApprovalGate
#       - OpenShiftPipelinesAsCode
#       - TektonAddon
#       - TektonChain
#       - TektonConfig
#       - TektonDashboard
#       - TektonInstallerSet
#       - TektonPipeline
#       - TektonPruner
#       - TektonResult
#       - TektonScheduler
#       - TektonTrigger
package tekton.operator

import data.lib.finding
import data.lib.standard

findings := standard.judge_with({"ready": ["Ready"], "waiting": ["*"], "generation": false}, _installing)

_installing contains finding.cause(finding.stuck_after(finding.when("Ready", "False", "Progressing"), "15m"))
