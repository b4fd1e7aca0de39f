# METADATA
# title: Workload in a Kruise Rollout
# description: >-
#   A Rollout pauses or partitions its workload, and moves it on by itself. So the workload is Progressing, unless the
#   Rollout waits for a person.
# related_resources:
#   - ref: https://github.com/openkruise/rollouts/blob/9dd6279dff3549d10a26c33e9f5a537320d29d2d/pkg/util/constant.go
# custom:
#   project: OpenKruise
#   context: [Rollout.rollouts.kruise.io]
#   checks:
#     apps: [Deployment, StatefulSet]
#     apps.kruise.io: [CloneSet, DaemonSet, StatefulSet]
#   reasons:
#     InRollout:
#       meaning: A Kruise Rollout is releasing this workload step by step.
#       next: Wait, or read the Rollout's status for the step that it is at.
package kruise.driven

import data.lib.finding

findings contains finding.at(finding.progressing("InRollout", $"Rollout {name} is releasing it"), _path) if {
	name := regex.find_all_string_submatch_n(`"rolloutName": ?"([^"]+)"`, field.text(_path), 1)[0][1]
	not _waits_for_a_person({"group": "rollouts.kruise.io", "kind": "Rollout", "name": name})
}

_path := ["metadata", "annotations", "rollouts.kruise.io/in-progressing"]

_waits_for_a_person(rollout) if other.condition(rollout, "Progressing").reason == "Paused"

_waits_for_a_person(rollout) if contains(other.text(rollout, "status.message"), "manually confirm")
