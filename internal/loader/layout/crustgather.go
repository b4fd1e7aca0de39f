package layout

import (
	"strings"
	"time"

	"github.com/condcheck/condcheck/internal/snapshot"
)

// From crust-gather/crust-gather: src/gather/representation.rs and src/scanners/host_logs.rs.
// Its filters leave no trace, so it proves nothing complete.
var crustGather = &Layout{
	Name:      "crust-gather",
	Exclusive: proof | marker,
	Helper:    isNodeLogPod,
	rules: []Rule{
		{pattern: "cluster/*/*/*.yaml", Signs: content},
		{pattern: "namespaces/*/*/*/*.yaml", Signs: content},
		{pattern: "cluster/*/*/*.patch", Role: Record, Read: laterStates},
		{pattern: "namespaces/*/*/*/*.patch", Role: Record, Read: laterStates},
		{pattern: "namespaces/{namespace}/v1/pod/{pod}/{container}/current.log", Role: Log},
		{pattern: "namespaces/{namespace}/v1/pod/{pod}/{container}/previous.log", Role: Log, Previous: true},
		{pattern: "collected.timestamp", Role: Record, Signs: proof | marker, Read: collectedTimestamp},
		{pattern: "version.yaml", Role: Record, Read: func(text []byte, _ Place) Facts {
			return Facts{ClusterVersion: field(text, "gitVersion")}
		}},
		{pattern: "apis.json", Role: Other, Signs: marker},
		{pattern: "api.json", Role: Other},
		{pattern: "app-versions.yaml", Role: Other},
	},
}

// isNodeLogPod knows the pods that read a node's journal: they bear the node's name and mount its root.
func isNodeLogPod(object *snapshot.Object) bool {
	return isPod(object) && len(object.Owners) == 0 && object.Get("spec", "nodeName").Text() == object.Name &&
		object.Get("spec", "volumes", "0", "name").Text() == "host-root"
}

func collectedTimestamp(text []byte, _ Place) Facts {
	return Facts{CapturedAt: parseTime(strings.Trim(string(text), "\" \r\n"), "2006-01-02 15:04:05 UTC", time.RFC3339)}
}

func laterStates([]byte, Place) Facts {
	return Facts{Gaps: []string{"this is a recording: objects are judged in their first state, and later changes are not applied"}}
}
