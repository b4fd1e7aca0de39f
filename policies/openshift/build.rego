# METADATA
# title: Build
# description: >-
#   A build must be Complete. One that was followed by a complete build of its BuildConfig does not fail the run.
# related_resources:
#   - ref: https://github.com/openshift/api/blob/2a3d73913b5a7caec4c57d5c3d04f51106ec4da3/build/v1/types.go
#   - ref: https://github.com/openshift/api/blob/2a3d73913b5a7caec4c57d5c3d04f51106ec4da3/build/v1/consts.go
# custom:
#   project: OpenShift
#   kinds:
#     build.openshift.io: [Build]
package openshift.build

import data.lib.standard

findings := standard.judge({"phase": {
	"field": "status.phase",
	"message": "status.message",
	"healthy": ["Complete"],
	"progressing": ["New", "Pending", "Running"],
	"suspended": ["Cancelled"],
	"terminal": ["Failed", "Error"],
}})

superseded := {"label": "earlier build"} if {
	config := field.text(["metadata", "labels", "openshift.io/build-config.name"])
	config != ""
	some build in snapshot.list({
		"group": input.group,
		"kind": "Build",
		"namespace": input.namespace,
		"labels": {"openshift.io/build-config.name": config},
		"where": {"status.phase": "Complete"},
		"newest": true,
		"limit": 5,
	})
	other.number(build, _number, 0) > field.number(_number, 0)
}

_number := ["metadata", "annotations", "openshift.io/build.number"]
