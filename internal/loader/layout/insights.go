package layout

import "github.com/tidwall/gjson"

// From openshift/insights-operator: docs/gathered-data.md and pkg/gather/gather.go. It keeps only some objects of
// a kind, such as the pods that are unhealthy, so it proves nothing complete.
var insights = &Layout{
	Name:           "OpenShift Insights archive",
	Exclusive:      marker,
	DatedByArchive: true,
	rules: []Rule{
		{pattern: "insights-operator/gathers.json", Role: Record, Signs: proof | marker, Read: gathererErrors},
		{pattern: "config/id", Role: Other, Signs: marker},
		{pattern: "config/clusteroperator/*.json", Signs: content, APIVersion: openShiftConfig, Kind: "ClusterOperator"},
		{pattern: "config/version.json", Signs: content, APIVersion: openShiftConfig, Kind: "ClusterVersion"},
		untyped("config/apiserver.json", openShiftConfig, "APIServer"),
		untyped("config/authentication.json", openShiftConfig, "Authentication"),
		untyped("config/featuregate.json", openShiftConfig, "FeatureGate"),
		untyped("config/image.json", openShiftConfig, "Image"),
		untyped("config/infrastructure.json", openShiftConfig, "Infrastructure"),
		untyped("config/ingress.json", openShiftConfig, "Ingress"),
		untyped("config/network.json", openShiftConfig, "Network"),
		untyped("config/oauth.json", openShiftConfig, "OAuth"),
		untyped("config/proxy.json", openShiftConfig, "Proxy"),
		untyped("config/schedulers/*.json", openShiftConfig, "Scheduler"),
		untyped("config/node/*.json", "v1", "Node"),
		untyped("config/pod/*/*.json", "v1", "Pod"),
		untyped("conditional/namespaces/*/pods/*/*.json", "v1", "Pod"),
		untyped("config/persistentvolumes/*.json", "v1", "PersistentVolume"),
		untyped("config/pdbs/**/*.json", "policy/v1", "PodDisruptionBudget"),
		untyped("config/crd/*.json", "apiextensions.k8s.io/v1", "CustomResourceDefinition"),
		untyped("config/storage/storageclasses/*.json", "storage.k8s.io/v1", "StorageClass"),
		untyped("config/mutatingwebhookconfigurations/*.json", "admissionregistration.k8s.io/v1", "MutatingWebhookConfiguration"),
		untyped("config/validatingwebhookconfigurations/*.json", "admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration"),
		untyped("config/clusterrolebinding/*.json", "authorization.openshift.io/v1", "ClusterRoleBinding"),
		untyped("config/securitycontextconstraint/*.json", "security.openshift.io/v1", "SecurityContextConstraints"),
		untyped("config/clusteroperator/imageregistry.operator.openshift.io/config/*.json", "imageregistry.operator.openshift.io/v1", "Config"),
		untyped("config/clusteroperator/imageregistry.operator.openshift.io/imagepruner/*.json", "imageregistry.operator.openshift.io/v1", "ImagePruner"),
		untyped("cluster-scoped-resources/rbac.authorization.k8s.io/clusterroles/*.json", "rbac.authorization.k8s.io/v1", "ClusterRole"),
		untyped("conditional/namespaces/*/imagestreams/*.json", "image.openshift.io/v1", "ImageStream"),

		{pattern: "config/pod/{namespace}/logs/{pod}/{container}_current.log", Role: Log},
		{pattern: "config/pod/{namespace}/logs/{pod}/{container}_previous.log", Role: Log, Previous: true},
		{pattern: "conditional/namespaces/{namespace}/pods/{pod}/containers/{container}/logs/*.log", Role: Log},
		{pattern: "conditional/namespaces/{namespace}/pods/{pod}/containers/{container}/logs-previous/*.log", Role: Log, Previous: true},

		// These hold the values of ConfigMaps and Secrets, and the lines of a log.
		{pattern: "config/configmaps/**/*", Role: Other},
		{pattern: "config/secrets/**/*", Role: Other},
		{pattern: "namespaces/*/pods/*/virt-launcher.json", Role: Other},
		// Custom resources state their kind. The operator's own summaries lie among them.
		{pattern: "config/**/*.json", Raw: true},
		{pattern: "machinesets/**/*.json"},
		{pattern: "customresources/**/*.json"},
		{pattern: "namespaces/**/*.json", Raw: true},
		{pattern: "cluster-scoped-resources/**/*.json"},
	},
}

const openShiftConfig = "config.openshift.io/v1"

func untyped(pattern, apiVersion, kind string) Rule {
	return Rule{pattern: pattern, APIVersion: apiVersion, Kind: kind}
}

func gathererErrors(text []byte, _ Place) Facts {
	var facts Facts
	for _, report := range gjson.GetBytes(text, "status_reports").Array() {
		for _, message := range append(report.Get("errors").Array(), report.Get("panic").Array()...) {
			facts.Gaps = append(facts.Gaps, report.Get("name").String()+": "+message.String())
		}
	}
	return facts
}
