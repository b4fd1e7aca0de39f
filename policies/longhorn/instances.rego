# METADATA
# title: Longhorn processes
# description: >-
#   An engine or replica must be in the state that its spec asks for; those of a detached volume are stopped. A
#   failed replica is left for its volume to report, which replaces it.
# related_resources:
#   - ref: https://github.com/longhorn/longhorn-manager/blob/5ddaa369fa7e3b0da9ee9fd42dbec24e25f793f6/k8s/pkg/apis/longhorn/v1beta2/instancemanager.go
#   - ref: https://github.com/longhorn/longhorn-manager/blob/5ddaa369fa7e3b0da9ee9fd42dbec24e25f793f6/k8s/pkg/apis/longhorn/v1beta2/sharemanager.go
#   - ref: https://github.com/longhorn/longhorn-manager/blob/5ddaa369fa7e3b0da9ee9fd42dbec24e25f793f6/k8s/pkg/apis/longhorn/v1beta2/backingimagemanager.go
# custom:
#   project: Longhorn
#   kinds:
#     longhorn.io: [Engine, Replica, InstanceManager, BackingImageManager, ShareManager]
package longhorn.instances

import data.lib.finding
import data.lib.lifecycle
import data.lib.phases

findings := lifecycle.settle({finding.at(finding.healthy("Stopped", "stopped, as it is not in use"), _path)}) if {
	field.text(_path) == "stopped"
	_may_stop
} else := lifecycle.settle({phases.judge({
	"field": _path,
	"healthy": ["running"],
	"progressing": ["starting", "stopping", "stopped", "terminated", "suspended"],
	"degraded": ["error"],
})})

superseded := {"label": "failed volume replica"} if {
	input.kind == "Replica"
	field.text("spec.failedAt") != ""
	snapshot.owner(input)
}

_may_stop if field.text("spec.desireState") == "stopped"

_may_stop if input.kind == "ShareManager"

default _path := "status.currentState"

_path := "status.state" if {
	input.kind == "ShareManager"
}
