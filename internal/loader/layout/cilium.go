package layout

import (
	"strings"

	"github.com/condcheck/condcheck/internal/snapshot"
)

// From cilium/cilium: cilium-cli/sysdump. The time in its file names has no zone, so it dates nothing.
var ciliumSysdump = &Layout{
	Name:      "Cilium sysdump",
	Exclusive: proof | marker,
	Helper: func(object *snapshot.Object) bool {
		return isPod(object) && object.GenerateName == "sysdump-" && len(object.Owners) == 0
	},
	NameLogs: nameCiliumLogs,
	rules: []Rule{
		{pattern: "cilium-sysdump.log", Role: Record, Signs: proof | marker, Read: failedTasks},
		{pattern: "k8s-version-*.txt", Role: Record, Signs: marker, Read: serverVersion},
		{pattern: "k8s-pods-*.yaml", Signs: content, APIVersion: "v1", Kind: "Pod", Complete: AllNamespaces},
		{pattern: "k8s-nodes-*.yaml", Signs: content, APIVersion: "v1", Kind: "Node"},
		{pattern: "k8s-events-*.yaml", APIVersion: "v1", Kind: "Event"},
		{pattern: "k8s-namespaces-*.yaml", APIVersion: "v1", Kind: "Namespace"},
		{pattern: "k8s-services-*.yaml", APIVersion: "v1", Kind: "Service"},
		{pattern: "k8s-endpoints-*.yaml", APIVersion: "v1", Kind: "Endpoints"},
		{pattern: "k8s-endpointslices-*.yaml", APIVersion: "discovery.k8s.io/v1", Kind: "EndpointSlice"},
		{pattern: "k8s-leases-*.yaml", APIVersion: "coordination.k8s.io/v1", Kind: "Lease"},
		{pattern: "k8s-networkpolicies-*.yaml", APIVersion: "networking.k8s.io/v1", Kind: "NetworkPolicy"},
		{pattern: "cilium-daemonset-*.yaml", APIVersion: "apps/v1", Kind: "DaemonSet"},
		{pattern: "cilium-operator-deployment-*.yaml", APIVersion: "apps/v1", Kind: "Deployment"},
		{pattern: "k8s-metrics-*.yaml", Role: Other},
		{pattern: "cilium-helm-*.yaml", Role: Other},
		{pattern: "tetragon-helm-*.yaml", Role: Other},
		{pattern: "hubble-flows-*", Role: Other},
		{pattern: "cilium-bugtool-*", Role: Other},
		{pattern: "logs-{pod}-prev.log", Role: Log, Previous: true},
		{pattern: "logs-{pod}.log", Role: Log},
		{pattern: "*.yaml", Raw: true},
	},
}

// failedTasks reads the list with which the log ends when something could not be collected.
func failedTasks(text []byte, _ Place) Facts {
	var facts Facts
	_, failures, _ := strings.Cut(string(text), "The following tasks failed")
	for line := range strings.Lines(failures) {
		if _, task, numbered := strings.Cut(line, "] "); numbered {
			facts.Gaps = append(facts.Gaps, task)
		}
	}
	return facts
}

// nameCiliumLogs splits "<pod>-<container>-<date>-<time>" at the longest pod name that the bundle holds.
func nameCiliumLogs(logs []snapshot.PodLog, objects []*snapshot.Object) {
	namespaces := map[string]string{}
	for _, object := range objects {
		if isPod(object) {
			namespaces[object.Name] = object.Namespace
		}
	}
	for i := range logs {
		log := &logs[i]
		words := strings.Split(log.Pod, "-")
		words = words[:max(0, len(words)-2)]
		for cut := len(words) - 1; cut > 0; cut-- {
			pod := strings.Join(words[:cut], "-")
			if namespace, found := namespaces[pod]; found {
				log.Namespace, log.Pod, log.Container = namespace, pod, strings.Join(words[cut:], "-")
				break
			}
		}
	}
}
