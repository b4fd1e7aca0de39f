package layout

// From vmware-tanzu/velero: pkg/archive/filesystem.go. A backup is filtered, so it proves nothing complete.
var velero = &Layout{
	Name:           "Velero backup",
	DatedByArchive: true,
	rules: []Rule{
		{pattern: "metadata/version", Role: Other, Signs: marker},
		{pattern: "resources/*/cluster/*.json", Signs: content},
		{pattern: "resources/*/namespaces/*/*.json", Signs: content},
		{pattern: "resources/*/*/cluster/*.json", Signs: content},
		{pattern: "resources/*/*/namespaces/*/*.json", Signs: content},
	},
}
