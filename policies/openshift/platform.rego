# METADATA
# description: What the ClusterOperators say about the namespace of an object.
package openshift.platform

# Some operator answers for this namespace, and each that does is available, not degraded and not rolling out.
at_rest if {
	startswith(input.namespace, "openshift-")
	operators := snapshot.list({
		"group": "config.openshift.io", "kind": "ClusterOperator", "namespace": "*",
		"where": {"status.relatedObjects.*.name": input.namespace},
	})
	operators != []
	every operator in operators {
		other.condition(operator, "Available").status == "True"
		other.condition(operator, "Degraded").status == "False"
		other.condition(operator, "Progressing").status == "False"
	}
}
