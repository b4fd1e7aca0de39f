package layout

import "slices"

// From kubernetes/kubectl: pkg/cmd/clusterinfo/clusterinfo_dump.go.
var clusterInfo = &Layout{
	Name: "kubectl cluster-info dump",
	rules: slices.Concat(clusterInfoLists(".json"), clusterInfoLists(".yaml"), []Rule{
		{pattern: "{namespace}/{pod}/logs.txt", Role: Log, Sectioned: true},
	}),
}

func clusterInfoLists(extension string) []Rule {
	return []Rule{
		{pattern: "nodes" + extension, Signs: content, Complete: OneNamespace},
		// People name the other files alike, but only kubectl spells this one with a hyphen.
		{pattern: "{namespace}/replication-controllers" + extension, Signs: marker, Complete: OneNamespace},
		{pattern: "{namespace}/events" + extension, Complete: OneNamespace},
		{pattern: "{namespace}/services" + extension, Complete: OneNamespace},
		{pattern: "{namespace}/daemonsets" + extension, Complete: OneNamespace},
		{pattern: "{namespace}/deployments" + extension, Complete: OneNamespace},
		{pattern: "{namespace}/replicasets" + extension, Complete: OneNamespace},
		{pattern: "{namespace}/pods" + extension, Signs: content, Complete: OneNamespace},
	}
}
