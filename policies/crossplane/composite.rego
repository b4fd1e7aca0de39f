# METADATA
# description: Composites and claims, which live in their authors' own API groups and so are known by their shape.
# related_resources:
#   - ref: https://github.com/crossplane/crossplane/blob/v2.3.4/internal/controller/apiextensions/composite/reconciler.go
#   - ref: https://github.com/crossplane/crossplane/blob/v2.3.4/internal/controller/apiextensions/claim/reconciler.go
package crossplane.composite

import data.crossplane.reconcile
import data.lib.edge

# Crossplane v2 keeps its machinery under spec.crossplane; v1 keeps it directly in spec.
recognised if {
	some prefix in ["spec", "spec.crossplane"]
	some key in ["compositionRef", "compositionSelector", "compositionUpdatePolicy", "compositeDeletePolicy"]
	field.has($"{prefix}.{key}")
}

recognised if field.has("spec.crossplane.resourceRefs")

recognised if {
	some name in field.value("metadata.finalizers")
	name in {"composite.apiextensions.crossplane.io", "finalizer.apiextensions.crossplane.io"}
}

findings := reconcile.judge(set())

edges contains edge.blocks(target) if {
	some ref in array.flatten([
		field.list("spec.resourceRefs"),
		field.list("spec.crossplane.resourceRefs"),
		field.map("spec.resourceRef"),
	])
	target := {key: text |
		some key in ["apiVersion", "kind", "namespace", "name"]
		text := ref[key]
		is_string(text)
		text != ""
	}
	target.kind
	target.name
}
