# METADATA
# description: Finds a ring of objects that wait for each other through spec.dependsOn, which Flux never reports.
package flux.dependencies

import data.lib.finding

# Only objects that are waiting themselves are followed, and only rings of up to four are found.
ring contains finding.cause(finding.at(finding.degraded("DependencyCycle", message), "spec.dependsOn")) if {
	ready := condition.get("Ready")
	ready.reason == "DependencyNotReady"
	not ready.stale
	itself := snapshot.get({"group": input.group, "kind": input.kind, "name": input.name})
	first := _awaited({itself})
	second := _awaited(first)
	third := _awaited(second)
	itself in union({first, second, third, _awaited(third)})
	message := $"{ready.text}, and spec.dependsOn leads back to this {input.kind}"
}

_awaited(objects) := {dependency |
	some waiting in objects
	other.condition(waiting, "Ready").reason == "DependencyNotReady"
	some index, _ in other.list(waiting, "spec.dependsOn")
	other.text(waiting, $"spec.dependsOn.{index}.readyExpr") == ""
	dependency := snapshot.get({
		"group": input.group,
		"kind": input.kind,
		"namespace": finding.first_text([other.text(waiting, $"spec.dependsOn.{index}.namespace"), waiting.namespace]),
		"name": other.text(waiting, $"spec.dependsOn.{index}.name"),
	})
}
