package layout

import (
	"strings"

	"github.com/condcheck/condcheck/internal/snapshot"
)

// From openshift/oc: pkg/cli/admin/inspect and pkg/cli/admin/mustgather.
var mustGather = &Layout{
	Name:      "OpenShift must-gather",
	Exclusive: proof | marker,
	Helper:    isMustGatherHelper,
	rules: []Rule{
		{pattern: "cluster-scoped-resources/*/*.yaml", Signs: proof | marker, Complete: OneNamespace},
		{pattern: "cluster-scoped-resources/*/*/*.yaml", Signs: proof | marker},
		{pattern: "namespaces/*/*.yaml", Signs: content},
		{pattern: "namespaces/{namespace}/core/pods.yaml", Signs: proof, APIVersion: "v1", Kind: "Pod", Complete: OneNamespace, Repeated: true},
		// The scripts of other products' images write here with a shell's redirection.
		{pattern: "namespaces/*/crs/*/*.yaml", Signs: content, Raw: true},
		{pattern: "namespaces/*/oc_output/*.yaml", Raw: true},
		{pattern: "namespaces/{namespace}/core/*.yaml", Signs: proof, Complete: OneNamespace},
		{pattern: "namespaces/{namespace}/*/*.yaml", Signs: content, Complete: OneNamespace},
		{pattern: "namespaces/*/*/*/*.yaml", Signs: content},
		{pattern: "namespaces/{namespace}/pods/{pod}/{container}/*/logs/current.log", Role: Log, Signs: proof},
		{pattern: "namespaces/{namespace}/pods/{pod}/{container}/*/logs/previous.log", Role: Log, Previous: true},
		{pattern: "timestamp", Role: Record, Signs: marker, OfRun: true, Read: lastTimestamp},
		{pattern: "must-gather.logs", Role: Record, OfRun: true, Read: gatherErrors},
		{pattern: "must-gather.log", Role: Record, OfRun: true, Read: gatherErrors},
		{pattern: "{name}/**/*.stderr", Role: Record, Read: errorFile},
		{pattern: "nodes/*/sysinfo.tgz", Role: Other, Signs: marker},
		{pattern: "aggregated-discovery-*.yaml", Role: Other},
	},
}

var gatherErrors = linesAfter("error: ", "Error from server")

// isMustGatherHelper knows the gathering pods by the throw-away namespace that oc makes for them.
func isMustGatherHelper(object *snapshot.Object) bool {
	const prefix = "openshift-must-gather-"
	namespace := object.Namespace
	if object.Kind == "Namespace" {
		namespace = object.Name
	}
	suffix, found := strings.CutPrefix(namespace, prefix)
	return found && len(suffix) == 5 || isPod(object) && object.GenerateName == "must-gather-"
}

// lastTimestamp reads lines such as "2024-05-06 07:08:09.123456789 +0200 CEST m=+0.1". The last is the end of the run.
func lastTimestamp(text []byte, _ Place) Facts {
	var facts Facts
	for line := range strings.Lines(string(text)) {
		if words := strings.Fields(line); len(words) >= 3 {
			if at := parseTime(strings.Join(words[:3], " "), "2006-01-02 15:04:05 -0700"); !at.IsZero() {
				facts.CapturedAt = at
			}
		}
	}
	return facts
}
