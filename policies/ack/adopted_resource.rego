# METADATA
# title: ACK AdoptedResource
# description: ACK.Adopted must be True; False carries the error. Runtime v0.53 removed this kind.
# related_resources:
#   - ref: https://github.com/aws-controllers-k8s/runtime/blob/v0.62.0/apis/core/v1alpha1/conditions.go
# custom:
#   project: AWS Controllers for Kubernetes
#   kinds:
#     services.k8s.aws: [AdoptedResource]
#   reasons:
#     NotAdopted:
#       meaning: The controller could not find or read the AWS object.
#       next: Check the identifiers under spec.aws, the region and the controller's IAM role.
package ack.adopted_resource

import data.ack.sync
import data.lib.lifecycle

findings := lifecycle.settle_unversioned(sync.errors | _adoption)

_adoption contains sync.from(verdict[0], verdict[1], c) if {
	c := condition.get("ACK.Adopted")
	verdicts := {"True": ["Healthy", "Adopted"], "False": ["Degraded", "NotAdopted"]}
	verdict := object.get(verdicts, c.status, ["Progressing", "Adopting"])
}
