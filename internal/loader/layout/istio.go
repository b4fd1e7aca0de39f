package layout

// From istio/istio: tools/bug-report. Its include and exclude flags leave no trace, so it proves nothing complete.
var istioBugReport = &Layout{
	Name:           "Istio bug-report",
	Exclusive:      proof | marker,
	DatedByArchive: true,
	NameLogs:       nameLogsAfterPods,
	rules: []Rule{
		{pattern: "cluster/k8s-resources", Signs: proof},
		{pattern: "cluster/k8s-cluster-resources", Signs: proof},
		{pattern: "cluster/crs", Signs: content, Raw: true},
		// Older versions save nodes and pods as kubectl describe prints them.
		{pattern: "cluster/nodes", Signs: content, Raw: true},
		{pattern: "cluster/pods", Signs: content, Raw: true},
		{pattern: "cluster/describe-pods", Raw: true},
		{pattern: "cluster/kubectl-version", Role: Record, Signs: marker, Read: serverVersion},
		{pattern: "cluster/cluster-context", Role: Other, Signs: marker},
		{pattern: "cluster/events", Role: Other},
		{pattern: "cluster/secrets", Role: Other},
		{pattern: "bug-report.log", Role: Record, Signs: marker, Read: linesAfter("\terror\t")},
		{pattern: "versions", Role: Other, Signs: marker},
		{pattern: "proxies/{namespace}/{pod}/{container}.log", Role: Log},
		{pattern: "istio/{namespace}/{pod}/{container}.log", Role: Log},
		// These are named after the component, and not the container.
		{pattern: "operator/{namespace}/{pod}/operator.log", Role: Log},
		{pattern: "cni/{pod}/cni.log", Role: Log},
		{pattern: "cni/{namespace}/{pod}/cni.log", Role: Log},
	},
}
