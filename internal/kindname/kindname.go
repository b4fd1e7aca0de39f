// Package kindname matches kinds as people write them: Deployment, deployments, deploy or Deployment.apps.
package kindname

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
)

// Name is a kind, with or without its group. The zero value matches every kind.
type Name struct {
	Kind  string
	Group string
	// HasGroup tells Pod.core from Pod, which also matches a Pod of any other group.
	HasGroup bool
	// version was taken off the group, but may be part of it, as in v1.edp.epam.com.
	version string
}

var shortNames = map[string]string{
	"cj": "CronJob", "cm": "ConfigMap", "crd": "CustomResourceDefinition", "crds": "CustomResourceDefinition",
	"csr": "CertificateSigningRequest", "deploy": "Deployment", "ds": "DaemonSet", "hpa": "HorizontalPodAutoscaler",
	"ep": "Endpoints", "netpol": "NetworkPolicy", "limits": "LimitRange", "pc": "PriorityClass",
	"ing": "Ingress", "no": "Node", "ns": "Namespace", "pdb": "PodDisruptionBudget", "po": "Pod",
	"pv": "PersistentVolume", "pvc": "PersistentVolumeClaim", "quota": "ResourceQuota", "rc": "ReplicationController",
	"rs": "ReplicaSet", "sa": "ServiceAccount", "sc": "StorageClass", "sts": "StatefulSet", "svc": "Service",
}

// ShortNames lists kubectl's short names.
func ShortNames() []string { return slices.Sorted(maps.Keys(shortNames)) }

var apiVersion = regexp.MustCompile(`^v\d+((alpha|beta)\d+)?(\.|$)`)

// Parse reads Kind, Kind.group or Kind.version.group. The core group is "core".
func Parse(text string) Name {
	kind, group, hasGroup := strings.Cut(strings.TrimSpace(text), ".")
	if long, found := shortNames[kind]; found {
		kind = long
	}
	version := apiVersion.FindString(group)
	if group = group[len(version):]; group == "core" {
		group = ""
	}
	return Name{Kind: kind, Group: group, HasGroup: hasGroup, version: version}
}

// Groups lists each reading of the name's group.
func (n Name) Groups() []string {
	if n.version == "" || !strings.Contains(n.Group, ".") {
		return []string{n.Group}
	}
	return []string{n.Group, n.version + n.Group}
}

// Matches ignores letter case, and accepts the plural.
func (n Name) Matches(kind health.GroupKind) bool {
	if n.HasGroup && !strings.EqualFold(n.Group, kind.Group) && !strings.EqualFold(n.version+n.Group, kind.Group) {
		return false
	}
	if len(n.Kind) <= len(kind.Kind) {
		return n.Kind == "" || strings.EqualFold(n.Kind, kind.Kind)
	}
	// A CRD chooses its own plural, which need not be English.
	return slices.ContainsFunc([]string{Plural(kind.Kind), kind.Kind + "s", kind.Kind + "es"}, func(plural string) bool {
		return strings.EqualFold(n.Kind, plural)
	})
}

func (n Name) String() string {
	return health.GroupKind{Group: n.version + n.Group, Kind: n.Kind}.String()
}

// Plural gives the English plural, which is nearly always a resource's name.
func Plural(kind string) string {
	switch {
	case strings.HasSuffix(kind, "s") && !strings.HasSuffix(kind, "ss") && !strings.HasSuffix(kind, "us") && !strings.HasSuffix(kind, "is"):
		// It is one already, as Endpoints is.
		return kind
	case strings.HasSuffix(kind, "s"), strings.HasSuffix(kind, "x"), strings.HasSuffix(kind, "ch"), strings.HasSuffix(kind, "sh"):
		return kind + "es"
	case len(kind) > 1 && strings.HasSuffix(kind, "y") && !strings.ContainsAny(kind[len(kind)-2:len(kind)-1], "aeiou"):
		return kind[:len(kind)-1] + "ies"
	default:
		return kind + "s"
	}
}
