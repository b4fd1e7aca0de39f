# METADATA
# description: Finds the waits on spec.dependsOn that cannot end by themselves, which Flux reports like any other.
package flux.dependencies

import data.flux.references
import data.lib.finding

hopeless contains finding.cause(object.union(finding.from("Progressing", ready), {"message": message})) if {
	ready := condition.get("Ready")
	ready.reason == "DependencyNotReady"
	not ready.stale
	some target in references.dependencies
	contains(ready.message, $"'{target.namespace}/{target.name}'")
	other.flag(target, "spec.suspend")
	message := $"{ready.text}, and {target.kind} {target.name} is suspended"
}

# Only objects that are waiting themselves are followed, and only rings of up to four are found.
hopeless contains finding.cause(finding.at(finding.degraded("DependencyCycle", message), "spec.dependsOn")) if {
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
