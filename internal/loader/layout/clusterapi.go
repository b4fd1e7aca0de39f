package layout

import "slices"

// From kubernetes-sigs/cluster-api: test/framework. The folders beside clusters/ are other moments of the same
// clusters, so each cluster has one origin across them and the newest state of an object wins.
var clusterAPIArtifacts = &Layout{
	Name: "Cluster API artifacts",
	// Beside the dumps lie the templates and providers' components that the test applied.
	Exclusive: proof | marker,
	rules: slices.Concat(
		clusterAPIMoment("clusters"),
		clusterAPIMoment("clusters-beforeClusterDelete"),
		clusterAPIMoment("clusters-afterDeletionTimedOut"),
		[]Rule{
			{pattern: "clusters/{cluster}/logs/{namespace}/*/{pod}/{container}.log", Role: Log, Signs: marker},
			{pattern: "clusters/{cluster}/resources/*/events.log", Role: Other, Signs: marker},
			{pattern: "clusters/{cluster}/*-cluster-template.yaml", Role: Other, Signs: marker},
			{pattern: "repository/**/*.yaml", Role: Other, Signs: marker},
		},
	),
}

func clusterAPIMoment(folder string) []Rule {
	return []Rule{
		{pattern: folder + "/{cluster}/resources/{kind}/*.yaml", Signs: proof},
		{pattern: folder + "/{cluster}/resources/*/{kind}/*.yaml", Signs: proof},
	}
}

// From kubernetes-sigs/cluster-api: cmd/clusterctl/client/cluster/mover.go.
var clusterctlMove = &Layout{
	Name:   "clusterctl move",
	Notice: "clusterctl move pauses every Cluster and ClusterClass before it saves them, so a pause says nothing about the live cluster",
	rules: []Rule{
		{pattern: "Cluster_*.yaml", Signs: marker},
		{pattern: "ClusterClass_*.yaml", Signs: marker},
		{pattern: "{kind}.yaml", Signs: content},
	},
}
