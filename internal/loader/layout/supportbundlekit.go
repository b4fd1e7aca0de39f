package layout

import (
	"strings"
	"time"

	"github.com/condcheck/condcheck/internal/snapshot"
)

// From rancher/support-bundle-kit: pkg/manager.
var supportBundleKit = &Layout{
	Name:        "support-bundle-kit",
	Exclusive:   content | marker,
	NullStrings: true,
	Helper: func(object *snapshot.Object) bool {
		return isWorkloadLabelled(object, "rancher/supportbundle") ||
			object.Kind == "SupportBundle" && strings.EqualFold(object.Get("status", "state").Text(), "generating")
	},
	rules: []Rule{
		// Harvester keeps only the Secrets of one type, and leaves out some Settings.
		{pattern: "yamls/namespaced/*/v1/secrets.yaml", Signs: content},
		{pattern: "yamls/cluster/harvesterhci.io/*/settings.yaml", Signs: content},
		{pattern: "yamls/cluster/*/*.yaml", Signs: content, Complete: OneNamespace},
		{pattern: "yamls/cluster/*/*/*.yaml", Signs: content, Complete: OneNamespace},
		{pattern: "yamls/namespaced/{namespace}/*/*.yaml", Signs: content, Complete: OneNamespace},
		{pattern: "yamls/namespaced/{namespace}/*/*/*.yaml", Signs: content, Complete: OneNamespace},
		{pattern: "logs/{namespace}/{pod}/{container}.log", Role: Log},
		{pattern: "logs/{namespace}/{pod}/{container}.log.1", Role: Log, Previous: true},
		{pattern: "metadata.yaml", Role: Record, Signs: marker, Read: bundleMetadata},
		{pattern: "bundleGenerationError.log", Role: Record, Signs: marker, Read: generationErrors},
		{pattern: "nodes/*.zip", Role: Other},
		// Harvester puts Longhorn's bundle here.
		{pattern: "external/*.zip", Role: Nested},
	},
}

func bundleMetadata(text []byte, _ Place) Facts {
	return Facts{
		CapturedAt:     parseTime(field(text, "bundlecreatedat"), time.RFC3339),
		ClusterVersion: field(text, "kubernetesversion"),
	}
}

func generationErrors(text []byte, _ Place) Facts {
	return Facts{Gaps: nonBlankLines(text)}
}
