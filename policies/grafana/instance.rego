# METADATA
# title: Grafana instance
# description: >-
#   The last stage must have succeeded. That stage calls the instance, so its failure is a wait in the first ten
#   minutes.
# related_resources:
#   - ref: https://github.com/grafana/grafana-operator/blob/60d3ebd2b21a7736970cac8964aa71f7a4ac2ecc/controllers/grafana_controller.go
#   - ref: https://github.com/grafana/grafana-operator/blob/60d3ebd2b21a7736970cac8964aa71f7a4ac2ecc/controllers/reconcilers/grafana/complete_reconciler.go
# custom:
#   project: Grafana operator
#   kinds:
#     grafana.integreatly.org: [Grafana]
package grafana.instance

import data.lib.finding
import data.lib.lifecycle
import data.lib.standard

findings := standard.judge_with({"paused": "spec.suspend"}, _own)

_own contains finding.at(_stage(result), "status.stageStatus") if {
	result := field.text("status.stageStatus")
	result != ""
}

_own contains lifecycle.behind(c.observedGeneration, c.path) if {
	c := condition.get("GrafanaReady")
	c.stale
}

_last if field.text("status.stage") == "complete"

_stage(result) := finding.healthy("Complete", _described(result)) if {
	result == "success"
	_last
} else := finding.progressing("Starting", _described(result)) if {
	_last
	snapshot.age(field.text("metadata.creationTimestamp")) < 600
} else := finding.degraded("StageFailed", _described(result)) if {
	result == "failed"
} else := finding.progressing("StageInProgress", _described(result))

_described(result) := $"stage {field.text("status.stage")}: {detail}" if {
	detail := finding.first_text([field.text("status.lastMessage"), result])
}
