package collect

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/condcheck/condcheck/internal/capture"
	"github.com/condcheck/condcheck/internal/digest"
	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/drift"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// withManagers annotates each object that differs from its manifest with who is behind the differences.
func (r *round) withManagers(objects []*snapshot.Object, printed []byte) []*snapshot.Object {
	manifests := map[health.Key]*snapshot.Object{}
	for _, wanted := range r.expected {
		manifests[wanted.key()] = wanted.manifest
	}
	for i, live := range objects {
		manifest := manifests[live.Key()]
		if manifest == nil {
			continue
		}
		if differences := drift.Between(manifest, live); len(differences) > 0 {
			objects[i] = annotated(live, r.changedBy(differences, manifest, live, printedMetadata(printed, live.UID)))
		}
	}
	return objects
}

func printedMetadata(printed []byte, uid string) (metadata gjson.Result) {
	root := gjson.ParseBytes(printed)
	if root.Get("kind").Str != "List" {
		return root.Get("metadata")
	}
	root.Get("items").ForEach(func(_, item gjson.Result) bool {
		if item.Get("metadata.uid").Str == uid {
			metadata = item.Get("metadata")
		}
		return !metadata.Exists()
	})
	return metadata
}

func (r *round) changedBy(differences []drift.Difference, manifest, live *snapshot.Object, metadata gjson.Result) map[string]string {
	managers := drift.Managers(metadata.Get("managedFields").Array())
	if len(managers) == 0 {
		return nil
	}
	// Admission writes under the name of whoever made the request. So it is behind a field that differs, though it is
	// still that of the tool which is known to have sent this very manifest.
	sentByKubectl := isLastApplied(manifest, metadata.Get(`annotations.kubectl\.kubernetes\.io/last-applied-configuration`).Str)
	sentByHelm := r.release != nil && r.release.Phase == "deployed"
	by := map[string]string{}
	for _, difference := range differences {
		switch name := managers.Of(live.Body.Root(), difference.Path); {
		case managers.IsController(name):
			by[difference.Field] = name
		case difference.State != drift.Changed:
		case sentByKubectl && name == "kubectl-client-side-apply", sentByHelm && strings.HasPrefix(name, "helm"):
			by[difference.Field] = "admission"
		}
	}
	// A map of text always marshals.
	text, _ := json.Marshal(by)
	return map[string]string{capture.ChangedBy: string(text)}
}

func isLastApplied(manifest *snapshot.Object, annotation string) bool {
	var compact bytes.Buffer
	if json.Compact(&compact, []byte(annotation)) != nil {
		return false
	}
	sent, err := snapshot.NewObject(document.Document{JSON: compact.String()}, health.Source{})
	if err != nil {
		return false
	}
	if digest.Holds(sent.APIVersion, sent.Kind) {
		sent.Digests = digest.Of(sent.Body.Root())
	}
	return !slices.ContainsFunc(drift.Between(manifest, sent), func(d drift.Difference) bool { return d.State != drift.Unknown })
}
