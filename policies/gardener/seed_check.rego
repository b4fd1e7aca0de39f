# METADATA
# description: Redoes gardenlet's SeedSystemComponentsHealthy check from the ManagedResources in the dump.
# related_resources:
#   - ref: https://github.com/gardener/gardener/blob/v1.149.3/pkg/utils/kubernetes/health/checker/checker.go
package gardener.seed_check

import data.gardener.seed_components
import data.lib.finding

# Nothing on a ManagedResource names its Seed, so there must be no doubt whose they are.
applies if {
	seed_components.dumped != []
	seed_components.checked != []
	_only_candidate
}

ambiguous if {
	seed_components.dumped != []
	not input.params.seed
	not _only_candidate
}

findings := {finding.cause(finding.healthy("SystemComponentsRunning", message))} if {
	_failures == []
	message := $"all {count(seed_components.checked)} system components pass their checks"
} else := {_in_order(object.union(failure, _verdict), i) | some i, failure in _failures}

# The first failure decides, and all of them come before what the Seed itself has stored.
_in_order(f, i) := finding.ranked(f, (finding.origin(f).rank + count(_failures)) - i)

_only_candidate if input.params.seed == input.name

_only_candidate if {
	not input.params.seed
	count(snapshot.list({"group": "core.gardener.cloud", "kind": "Seed", "namespace": "*", "limit": 2})) == 1
}

# In gardenlet's order, though it stops at the first.
_failures := [{"reason": problem[0], "message": message} |
	some target in seed_components.checked
	some problem in _problems(target)
	message := $"ManagedResource {target.namespace}/{target.name}: {problem[1]}"
]

_problems(target) := array.flatten([_outdated(found), _failing(by_type), _lacking(by_type)]) if {
	found := snapshot.get(target)
	by_type := other.conditions(found, "status.conditions")
} else := [["ResourceNotFound", "it does not exist"]]

_outdated(found) := [["OutdatedStatus", text] |
	observed := other.number(found, "status.observedGeneration", 0)
	generation := other.number(found, "metadata.generation", 0)
	observed != generation
	not _apply_failed(found)
	text := $"generation {observed} is observed, and the spec is at {generation}"
]

_apply_failed(found) if {
	seed_components.listless
	c := other.condition(found, "ResourcesApplied")
	c.status == "False"
	c.reason == "ApplyFailed"
}

_good := [["ResourcesApplied", "True"], ["ResourcesHealthy", "True"], ["ResourcesProgressing", "False"]]

_failing(by_type) := [[c.code, text] |
	some [name, good] in _good
	c := by_type[name]
	not c.status in {good, "Progressing"}
	text := $"{name} is {c.status}: {c.text}"
]

_lacking(by_type) := [["MissingManagedResourceCondition", text] |
	names := [name | some [name, _] in _good; not by_type[name]]
	names != []
	text := $"it lacks {concat(", ", names)}"
]

_stored := condition.get("SeedSystemComponentsHealthy")

_threshold := time.parse_duration_ns(input.params.conditionThresholds.SeedSystemComponentsHealthy) / 1000000000

default _verdict := {"status": "Degraded"}

_verdict := {"status": "Progressing"} if {
	_softened
}

_softened if {
	_threshold
	_stored.status == "True"
}

_softened if {
	_stored.status == "Progressing"
	snapshot.age(_stored.since) <= _threshold
}

_softened if {
	_threshold
	_stored.status == "False"
	_stored.reason != _failures[0].reason
}
