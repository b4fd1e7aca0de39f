package layout

import (
	"cmp"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/condcheck/condcheck/internal/snapshot"
)

// From vmware-tanzu/sonobuoy: pkg/discovery. A label selector may narrow its lists, so it proves nothing complete.
var sonobuoy = &Layout{
	Name:      "Sonobuoy",
	Exclusive: content | marker,
	Helper: func(object *snapshot.Object) bool {
		return isWorkloadLabelled(object, "sonobuoy-component") || isWorkloadLabelled(object, "sonobuoy-run") ||
			object.Kind == "Service" && object.Get("spec", "selector", "sonobuoy-component") != ""
	},
	rules: []Rule{
		// Early versions wrote bare arrays of objects without a kind.
		{pattern: "resources/cluster/Nodes.json", Signs: content, APIVersion: "v1", Kind: "Node"},
		{pattern: "resources/cluster/PersistentVolumes.json", Signs: content, APIVersion: "v1", Kind: "PersistentVolume"},
		{pattern: "resources/ns/*/Pods.json", Signs: content, APIVersion: "v1", Kind: "Pod"},
		{pattern: "resources/ns/*/Services.json", Signs: content, APIVersion: "v1", Kind: "Service"},
		{pattern: "resources/ns/*/Endpoints.json", Signs: content, APIVersion: "v1", Kind: "Endpoints"},
		{pattern: "resources/ns/*/Events.json", Signs: content, APIVersion: "v1", Kind: "Event"},
		{pattern: "resources/ns/*/PersistentVolumeClaims.json", Signs: content, APIVersion: "v1", Kind: "PersistentVolumeClaim"},
		{pattern: "resources/ns/*/ReplicationControllers.json", Signs: content, APIVersion: "v1", Kind: "ReplicationController"},
		{pattern: "resources/ns/*/Deployments.json", Signs: content, APIVersion: "apps/v1", Kind: "Deployment"},
		{pattern: "resources/ns/*/ReplicaSets.json", Signs: content, APIVersion: "apps/v1", Kind: "ReplicaSet"},
		{pattern: "resources/ns/*/DaemonSets.json", Signs: content, APIVersion: "apps/v1", Kind: "DaemonSet"},
		{pattern: "resources/ns/*/StatefulSets.json", Signs: content, APIVersion: "apps/v1", Kind: "StatefulSet"},
		{pattern: "resources/ns/*/Jobs.json", Signs: content, APIVersion: "batch/v1", Kind: "Job"},
		{pattern: "resources/cluster/*.json", Signs: content},
		{pattern: "resources/ns/*/*.json", Signs: content},
		{pattern: "podlogs/{namespace}/{pod}/logs/{container}.txt", Role: Log, Signs: marker},
		{pattern: "serverversion.json", Role: Record, Signs: marker, Read: serverVersion},
		{pattern: "meta/query-time.json", Role: Record, Signs: marker, Read: failedQueries},
		{pattern: "meta/run.log", Role: Record, Signs: marker, Read: runErrors},
		{pattern: "plugins/{name}/errors/**/*", Role: Record, Read: errorFile},
		{pattern: "servergroups.json", Role: Other, Signs: marker},
	},
}

// failedQueries reads the list of queries. Most errors are written there as {}, with their words only in run.log.
func failedQueries(text []byte, _ Place) Facts {
	var facts Facts
	for _, query := range gjson.ParseBytes(text).Array() {
		if failure := query.Get("error"); failure.Type != gjson.Null {
			subject := query.Get("queryobj").String()
			if namespace := query.Get("namespace").String(); namespace != "" {
				subject += " (" + namespace + ")"
			}
			facts.Gaps = append(facts.Gaps, subject+": "+cmp.Or(failure.Str, failure.Get("ErrStatus.message").Str, "the query failed"))
		}
	}
	return facts
}

func runErrors(text []byte, _ Place) Facts {
	var facts Facts
	for line := range strings.Lines(string(text)) {
		if gjson.Get(line, "level").Str == "error" {
			facts.Gaps = append(facts.Gaps, gjson.Get(line, "msg").Str)
		}
	}
	return facts
}
