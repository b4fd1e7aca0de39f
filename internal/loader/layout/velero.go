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
