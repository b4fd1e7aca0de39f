package layout

import (
	"strings"

	"github.com/tidwall/gjson"

	"github.com/condcheck/condcheck/internal/snapshot"
)

// From replicatedhq/troubleshoot: pkg/collect/cluster_resources.go and pkg/constants/constants.go.
var troubleshoot = &Layout{
	Name:      "Troubleshoot",
	Exclusive: proof | marker,
	Twins:     true,
	Helper: func(object *snapshot.Object) bool {
		return isWorkloadLabelled(object, "troubleshoot-role") || isWorkloadLabelled(object, "troubleshoot.sh/collector")
	},
	rules: []Rule{
		perNamespace("pods", "v1", "Pod"),
		perNamespace("services", "v1", "Service"),
		perNamespace("endpoints", "v1", "Endpoints"),
		perNamespace("events", "v1", "Event"),
		perNamespace("configmaps", "v1", "ConfigMap"),
		perNamespace("serviceaccounts", "v1", "ServiceAccount"),
		perNamespace("limitranges", "v1", "LimitRange"),
		perNamespace("pvcs", "v1", "PersistentVolumeClaim"),
		perNamespace("resource-quota", "v1", "ResourceQuota"),
		perNamespace("resource-quotas", "v1", "ResourceQuota"),
		perNamespace("deployments", "apps/v1", "Deployment"),
		perNamespace("statefulsets", "apps/v1", "StatefulSet"),
		perNamespace("daemonsets", "apps/v1", "DaemonSet"),
		perNamespace("replicasets", "apps/v1", "ReplicaSet"),
		perNamespace("jobs", "batch/v1", "Job"),
		perNamespace("cronjobs", "batch/v1", "CronJob"),
		perNamespace("ingress", "networking.k8s.io/v1", "Ingress"),
		perNamespace("network-policy", "networking.k8s.io/v1", "NetworkPolicy"),
		perNamespace("pod-disruption-budgets", "policy/v1", "PodDisruptionBudget"),
		perNamespace("endpointslices", "discovery.k8s.io/v1", "EndpointSlice"),
		perNamespace("leases", "coordination.k8s.io/v1", "Lease"),
		perNamespace("roles", "rbac.authorization.k8s.io/v1", "Role"),
		perNamespace("rolebindings", "rbac.authorization.k8s.io/v1", "RoleBinding"),
		perCluster("nodes", "v1", "Node"),
		perCluster("pvs", "v1", "PersistentVolume"),
		perCluster("ingress-classes", "networking.k8s.io/v1", "IngressClass"),
		perCluster("clusterroles", "rbac.authorization.k8s.io/v1", "ClusterRole"),
		perCluster("clusterrolebindings", "rbac.authorization.k8s.io/v1", "ClusterRoleBinding"),
		perCluster("clusterRoleBindings", "rbac.authorization.k8s.io/v1", "ClusterRoleBinding"),
		perCluster("storage-classes", "storage.k8s.io/v1", "StorageClass"),
		perCluster("volumeattachments", "storage.k8s.io/v1", "VolumeAttachment"),
		perCluster("priorityclasses", "scheduling.k8s.io/v1", "PriorityClass"),
		perCluster("certificatesigningrequests", "certificates.k8s.io/v1", "CertificateSigningRequest"),
		perCluster("validating-webhook-configurations", "admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration"),
		perCluster("mutating-webhook-configurations", "admissionregistration.k8s.io/v1", "MutatingWebhookConfiguration"),
		perCluster("custom-resource-definitions", "apiextensions.k8s.io/v1", "CustomResourceDefinition"),
		// This file holds only the namespaces that were asked for.
		{pattern: "cluster-resources/namespaces.json", name: "namespaces", Signs: proof, APIVersion: "v1", Kind: "Namespace"},

		{pattern: "cluster-resources/{name}-errors.json", Role: Record, Signs: proof | marker, Read: collectorErrors},
		{pattern: "cluster-resources/custom-resources/*-errors.json", Role: Record, Signs: proof | marker, Read: customResourceErrors},
		{pattern: "cluster-resources/custom-resources/{name}.json", Signs: proof, Complete: OneNamespace},
		{pattern: "cluster-resources/custom-resources/{name}.yaml", Signs: content, Complete: OneNamespace},
		{pattern: "cluster-resources/custom-resources/{name}/{namespace}.json", Signs: proof, Complete: OneNamespace},
		{pattern: "cluster-resources/custom-resources/{name}/{namespace}.yaml", Signs: content, Complete: OneNamespace},

		{pattern: "cluster-resources/pods/logs/*/{name}/*-logs-errors.log", Role: Record, Read: errorFile},
		{pattern: "cluster-resources/pods/logs/{namespace}/{pod}/{container}-previous.log", Role: Log, Previous: true},
		{pattern: "cluster-resources/pods/logs/{namespace}/{pod}/{container}.log", Role: Log},

		{pattern: "cluster-info/cluster_version.json", Role: Record, Signs: marker, Read: serverVersion},
		{pattern: "version.yaml", Role: Other, Signs: marker},
		{pattern: "analysis.json", Role: Other, Signs: marker},
		{pattern: "cluster-resources/groups.json", Role: Other, Signs: marker},
		{pattern: "cluster-resources/resources.json", Role: Other, Signs: marker},
		{pattern: "cluster-resources/license.json", Role: Other},
		{pattern: "cluster-resources/auth-cani-list/*.json", Role: Other, Signs: marker},
		// Kinds that later versions add are typed, and need no line above.
		{pattern: "cluster-resources/image-pull-secrets/**/*.json", Role: Other},
		{pattern: "cluster-resources/{name}.json"},
		{pattern: "cluster-resources/{name}/{namespace}.json"},

		// Each of the other collectors has its own way of saying that it failed.
		{pattern: "collector-errors/{name}-error.json", Role: Record, Read: errorFile},
		{pattern: "{name}-errors/**/*.json", Role: Record, Read: errorFile},
		{pattern: "{name}/**/errors.json", Role: Record, Read: errorFile},
		{pattern: "{name}/**/*-errors.json", Role: Record, Read: errorFile},
		{pattern: "{name}/**/error.txt", Role: Record, Read: errorFile},
	},
}

func perNamespace(folder, apiVersion, kind string) Rule {
	rule := perCluster(folder, apiVersion, kind)
	rule.pattern = "cluster-resources/" + folder + "/{namespace}.json"
	return rule
}

func perCluster(file, apiVersion, kind string) Rule {
	return Rule{
		pattern: "cluster-resources/" + file + ".json", name: file,
		Signs: proof, APIVersion: apiVersion, Kind: kind, Complete: OneNamespace,
	}
}

// collectorErrors reads a list of messages, or a map from namespace to message.
func collectorErrors(text []byte, at Place) Facts {
	name := at.Name
	if name == "storage" {
		name = "storage-classes"
	}
	return readErrors(text, name, func(key string) Failure { return Failure{Name: name, Namespace: key} })
}

// customResourceErrors reads a map from "plural.group" or "plural.group/namespace" to message.
func customResourceErrors(text []byte, _ Place) Facts {
	return readErrors(text, "custom resources", func(key string) Failure {
		name, namespace, _ := strings.Cut(key, "/")
		return Failure{Name: name, Namespace: namespace}
	})
}

func readErrors(text []byte, subject string, failure func(key string) Failure) Facts {
	var facts Facts
	if !gjson.ValidBytes(text) {
		return Facts{Gaps: []string{subject + ": " + string(text)}, Failed: []Failure{failure("")}}
	}
	if errors := gjson.ParseBytes(text); errors.Type != gjson.Null {
		errors.ForEach(func(key, message gjson.Result) bool {
			where := subject
			if key.Str != "" {
				where += " (" + key.Str + ")"
			}
			facts.Gaps = append(facts.Gaps, where+": "+message.String())
			facts.Failed = append(facts.Failed, failure(key.Str))
			return true
		})
	}
	return facts
}
