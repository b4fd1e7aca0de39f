# METADATA
# title: CustomResourceDefinition
# description: Healthy when Established with its names accepted. A clash of names ends when the other definition goes.
# related_resources:
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/staging/src/k8s.io/apiextensions-apiserver/pkg/controller/status/naming_controller.go
#   - ref: https://github.com/kubernetes/kubernetes/blob/v1.34.3/staging/src/k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1/types.go
# custom:
#   project: Kubernetes
#   kinds:
#     apiextensions.k8s.io: [CustomResourceDefinition]
package kubernetes.definition

import data.lib.finding
import data.lib.lifecycle

# Deletion has no bound: it waits for every object of the kind, which may be a cloud resource.
findings := lifecycle.settle_unversioned(_observed)

notes contains finding.note(_violations) if _legacy

polarity := {"NonStructuralSchema": "negative", "Terminating": "neutral"}

_violations := condition.get("NonStructuralSchema") if condition.is("NonStructuralSchema", "True")

# Definitions from before structural schemas keep unknown fields, and work as they always have.
_legacy if field.flag("spec.preserveUnknownFields")

_observed contains finding.from("Degraded", _violations) if not _legacy

_observed contains finding.cause(finding.when("NamesAccepted", "False", "Degraded"))

_observed contains finding.when("Terminating", "True", "Progressing")

_observed contains _established(condition.get("Established"))

_established(c) := finding.from("Healthy", c) if {
	c.status == "True"
} else := finding.from("Degraded", c) if {
	c.status == "False"
	not c.reason in {"Installing", ""}
} else := finding.from("Progressing", c)
