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

// withWriteTimes notes on the deploy's custom resources when their spec and status were written. Where a controller
// records no generation, nothing else tells whether its status is about this spec. The loader drops managedFields,
// so they are read from what kubectl printed.
func (r *round) withWriteTimes(objects []*snapshot.Object, printed []byte) []*snapshot.Object {
	wanted := map[string]int{}
	for i, object := range objects {
		if kindname.IsCustom(object.GroupKind()) && r.expects(requestFor(object.Key())) {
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
		if i, found := wanted[item.Get("metadata.uid").Str]; found {
			objects[i] = annotated(objects[i], writeTimes(item.Get("metadata.managedFields").Array()))
		}
	}
	return objects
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
		return changed
	}
	return object
}
