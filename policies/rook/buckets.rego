# METADATA
# title: Object buckets
# description: A claim and its bucket must be Bound. A bucket that outlives its claim is Released.
# related_resources:
#   - ref: https://github.com/kube-object-storage/lib-bucket-provisioner/blob/5164e374648929412a95b1072274747a7efb13a1/pkg/apis/objectbucket.io/v1alpha1/objectbucketclaim_types.go
#   - ref: https://github.com/kube-object-storage/lib-bucket-provisioner/blob/5164e374648929412a95b1072274747a7efb13a1/pkg/apis/objectbucket.io/v1alpha1/objectbucket_types.go
# custom:
#   project: Rook
#   kinds:
#     objectbucket.io: [ObjectBucketClaim, ObjectBucket]
package rook.buckets

import data.lib.standard

findings := standard.judge({"phase": object.union(_by_kind[input.kind], {
	"field": "status.phase",
	"healthy": ["Bound"],
	"progressing": ["Pending"],
})})

_by_kind := {
	"ObjectBucket": {"suspended": ["Released"], "degraded": ["Failed"]},
	"ObjectBucketClaim": {"degraded": ["Released", "Failed"]},
}
