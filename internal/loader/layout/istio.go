package layout

// From istio/istio: tools/bug-report. Its include and exclude flags leave no trace, so it proves nothing complete.
var istioBugReport = &Layout{
	Name:           "Istio bug-report",
	LeavesEmpty:    true,
	Exclusive:      proof | marker,
	DatedByArchive: true,
	rules: []Rule{
		{pattern: "cluster/k8s-resources", Signs: proof},
		{pattern: "cluster/k8s-cluster-resources", Signs: proof},
		{pattern: "cluster/crs", Signs: content},
		{pattern: "cluster/nodes", Signs: content},
		{pattern: "cluster/pods", Signs: content},
		{pattern: "cluster/kubectl-version", Role: Record, Signs: marker, Read: serverVersion},
		{pattern: "cluster/cluster-context", Role: Other, Signs: marker},
		{pattern: "cluster/events", Role: Other},
		{pattern: "cluster/secrets", Role: Other},
		{pattern: "bug-report.log", Role: Other, Signs: marker},
		{pattern: "versions", Role: Other, Signs: marker},
		{pattern: "proxies/{namespace}/{pod}/{container}.log", Role: Log},
		{pattern: "istio/{namespace}/{pod}/{container}.log", Role: Log},
		{pattern: "operator/{namespace}/{pod}/{container}.log", Role: Log},
		{pattern: "cni/{namespace}/{pod}/{container}.log", Role: Log},
	},
}
