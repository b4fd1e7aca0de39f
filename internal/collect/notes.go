package collect

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/condcheck/condcheck/internal/capture"
	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/kindname"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// withNotes annotates objects with what policies need of their managedFields and schemas. The loader drops both,
// so they are read from what kubectl printed.
func (r *round) withNotes(objects []*snapshot.Object, printed []byte) []*snapshot.Object {
	wanted := map[string]int{}
	for i, object := range objects {
		// A CronJob is the one kind of Kubernetes' own whose status outlives a change and records no generation.
		kind := object.GroupKind()
		if kind == definitionKind || (kindname.IsCustom(kind) || kind == cronJobKind) && r.expects(requestFor(object.Key())) {
			wanted[object.UID] = i
		}
	}
	if len(wanted) == 0 {
		return objects
	}
	items := []gjson.Result{gjson.ParseBytes(printed)}
	if items[0].Get("kind").Str == "List" {
		items = items[0].Get("items").Array()
	}
	for _, item := range items {
		switch i, found := wanted[item.Get("metadata.uid").Str]; {
		case !found:
		case objects[i].GroupKind() != definitionKind:
			objects[i] = annotated(objects[i], writeTimes(item.Get("metadata.managedFields").Array()))
		case slices.ContainsFunc(item.Get("spec.versions").Array(), definesStatus):
			objects[i] = annotated(objects[i], map[string]string{capture.StatusDefined: "true"})
		}
	}
	return objects
}

// definesStatus is false of the empty status that scaffolding gives every kind.
func definesStatus(version gjson.Result) bool {
	const anything = "x-kubernetes-preserve-unknown-fields"
	schema := version.Get("schema.openAPIV3Schema")
	status := schema.Get("properties.status")
	return version.Get("subresources.status").Exists() &&
		(len(status.Get("properties").Map()) > 0 || status.Get(anything).Bool() || !status.Exists() && schema.Get(anything).Bool())
}

// writeTimes leaves out what the controller itself writes to the spec, such as defaults. Times in UTC sort as text.
func writeTimes(entries []gjson.Result) map[string]string {
	var spec, status string
	var controllers []string
	for _, entry := range entries {
		if entry.Get("fieldsV1.f:status").Exists() {
			status, controllers = max(status, entry.Get("time").Str), append(controllers, entry.Get("manager").Str)
		}
	}
	for _, entry := range entries {
		if entry.Get("fieldsV1.f:spec").Exists() && !slices.Contains(controllers, entry.Get("manager").Str) {
			spec = max(spec, entry.Get("time").Str)
		}
	}
	if spec == "" || status == "" {
		return nil
	}
	return map[string]string{capture.SpecWritten: spec, capture.StatusWritten: status}
}

// annotated returns the object as it is if its metadata has a form that no API server gives.
func annotated(object *snapshot.Object, added map[string]string) *snapshot.Object {
	var root, metadata map[string]json.RawMessage
	if len(added) == 0 || json.Unmarshal([]byte(object.Body.JSON), &root) != nil || json.Unmarshal(root["metadata"], &metadata) != nil {
		return object
	}
	annotations := map[string]string{}
	for key, value := range object.Get("metadata", "annotations").Fields() {
		annotations[key] = value.Text()
	}
	maps.Copy(annotations, added)
	// Maps of text and of JSON that was just read always marshal.
	metadata["annotations"], _ = json.Marshal(annotations)
	root["metadata"], _ = json.Marshal(metadata)
	text, _ := json.Marshal(root)
	if changed, err := snapshot.NewObject(document.Document{JSON: string(text)}, object.Source); err == nil {
		changed.Digests = object.Digests
		return changed
	}
	return object
}
