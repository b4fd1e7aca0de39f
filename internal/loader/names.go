package loader

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
)

func extension(name string) string { return strings.ToLower(path.Ext(trimCompression(name))) }

func trimCompression(name string) string {
	if slices.Contains([]string{".gz", ".zst", ".bz2", ".xz"}, strings.ToLower(path.Ext(name))) && name != path.Ext(name) {
		return strings.TrimSuffix(name, path.Ext(name))
	}
	return name
}

func isDataName(name string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".kyaml", ".json", ".jsonl", ".ndjson"}, extension(name))
}

// expectsData is true of a name under which plain text, or nothing at all, is a fault.
func expectsData(name string) bool {
	return isDataName(name) || slices.Contains([]string{".tar", ".tgz", ".txz", ".zip"}, extension(name))
}

func isLogName(name string) bool {
	name = strings.ToLower(name)
	return !isDataName(name) && (extension(name) == ".log" || extension(name) == ".logs" || name == "logs.txt" || strings.Contains(name, ".log."))
}

// isProseName is true of documentation, source code and templates, which may quote objects but are no dumps.
func isProseName(name string) bool {
	switch extension(name) {
	case ".md", ".markdown", ".rst", ".adoc", ".html", ".xml", ".sarif", ".patch", ".diff",
		".sh", ".ps1", ".py", ".go", ".js", ".ts", ".tf", ".rego", ".cue", ".jsonnet", ".libsonnet",
		".tpl", ".tmpl", ".gotmpl", ".j2", ".jinja":
		return true
	}
	return containsAny([]byte(strings.ToLower(name)), "readme", "notes", "changelog") && !isDataName(name)
}

// dumpNames are what people name a dump after.
var dumpNames = []string{
	"Pod", "Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", "Job", "CronJob", "Service", "Endpoints", "EndpointSlice", "Ingress",
	"Node", "Namespace", "Event", "PersistentVolume", "PersistentVolumeClaim", "HorizontalPodAutoscaler", "PodDisruptionBudget",
	"ConfigMap", "Secret", "CustomResourceDefinition", "APIService", "Certificate", "HelmRelease", "Application", "Cluster", "Machine",
	"Workload", "Resource", "Object", "Dump", "Snapshot", "All",
}

// promisesDump is true of names such as pods.json, prod-deploy.txt and pvc_2026.yaml, and of those with a group,
// as in widgets.example.com.yaml.
func promisesDump(name string) bool {
	stem := strings.ToLower(strings.TrimSuffix(trimCompression(name), path.Ext(trimCompression(name))))
	if isValues(name) {
		return false
	}
	plural, group, _ := strings.Cut(stem, ".")
	return strings.HasSuffix(plural, "s") && strings.Contains(group, ".") ||
		slices.ContainsFunc(strings.FieldsFunc(stem, func(r rune) bool { return !unicode.IsLetter(r) }), func(word string) bool {
			// "no" is short for Node, but far more often Norwegian.
			return word != "no" && slices.ContainsFunc(dumpNames, func(kind string) bool {
				return kindname.Parse(word).Matches(health.GroupKind{Kind: kind})
			})
		})
}

// isValues knows the settings of a Helm chart, which may well be empty.
func isValues(name string) bool { return strings.Contains(strings.ToLower(name), "values") }

func isKustomization(name string) bool {
	stem, _, _ := strings.Cut(name, ".")
	return strings.EqualFold(stem, "kustomization")
}

// isToolsOwn names what tools leave in a directory, which is never opened.
func isToolsOwn(name string) bool {
	switch name {
	case ".git", ".hg", ".svn", ".idea", ".vscode", ".terraform", "node_modules", "__MACOSX", ".condcheck.yaml", ".condcheck.yml":
		return true
	}
	// macOS saves a file's attributes beside it under such a name.
	return strings.HasPrefix(name, "._")
}
