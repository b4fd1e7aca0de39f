package layout

import "github.com/condcheck/condcheck/internal/snapshot"

// From vmware-tanzu/velero: pkg/archive/filesystem.go. A backup is filtered, so it proves nothing complete.
var velero = &Layout{
	Name:           "Velero backup",
	DatedByArchive: true,
	// A backup that takes in Velero's own namespace holds itself, unfinished.
	Helper: func(object *snapshot.Object) bool {
		return object.APIVersion == "velero.io/v1" && object.Kind == "Backup" && object.Get("status", "phase").Text() == "InProgress"
	},
	rules: []Rule{
		{pattern: "metadata/version", Role: Other, Signs: marker},
		{pattern: "resources/*/cluster/*.json", Signs: content},
		{pattern: "resources/*/namespaces/*/*.json", Signs: content},
		{pattern: "resources/*/*/cluster/*.json", Signs: content},
		{pattern: "resources/*/*/namespaces/*/*.json", Signs: content},
	},
}

// From vmware-tanzu/velero: pkg/cmd/cli/debug, which has vmware-tanzu/crash-diagnostics capture Velero's namespace.
var veleroDebug = &Layout{
	Name: "Velero debug bundle",
	rules: []Rule{
		{pattern: "kubecapture/core_v1/{namespace}/{pod}/{container}/*.log", Role: Log, Signs: proof},
		{pattern: "kubecapture/**/*.json", Signs: proof},
	},
}
