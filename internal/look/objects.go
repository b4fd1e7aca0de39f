package look

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	yaml "go.yaml.in/yaml/v2"

	"github.com/condcheck/condcheck/internal/mask"
	"github.com/condcheck/condcheck/internal/report/safetext"
)

// clusterAnnotation tells the objects of a fleet apart, and leaves them valid objects.
const clusterAnnotation = "condcheck.io/cluster"

func (l Listing) writeObjects(out io.Writer, format string) error {
	items := make([]string, len(l.Rows))
	for i, r := range l.Rows {
		var err error
		if items[i], err = r.masked(); err != nil {
			return err
		}
	}
	text := `{"apiVersion":"v1","items":[` + strings.Join(items, ",") + `],"kind":"List"}`
	if l.Single && len(items) == 1 {
		text = items[0]
	}
	if format == "json" {
		var indented bytes.Buffer
		if err := json.Indent(&indented, safetext.JSON([]byte(text)), "", "    "); err != nil {
			return err
		}
		_, err := fmt.Fprintln(out, &indented)
		return err
	}
	// Not all JSON can be read as YAML: a surrogate pair or a control character cannot.
	object, err := decode(text)
	if err != nil {
		return err
	}
	converted, err := yaml.Marshal(object)
	for line := range strings.Lines(string(converted)) {
		// YAML spells out what a terminal would act on, but not a CI runner's commands.
		fmt.Fprint(out, safetext.Disarm(line))
	}
	return err
}

// masked gives the object's JSON as it may be shown.
func (r Row) masked() (string, error) {
	text := mask.Object(r.Object.Shown()).JSON
	if r.Cluster == "" {
		return text, nil
	}
	object, err := decode(text)
	if err != nil {
		return "", err
	}
	child(child(object, "metadata"), "annotations")[clusterAnnotation] = r.Cluster
	encoded, err := json.Marshal(object)
	return string(encoded), err
}

func decode(text string) (object map[string]any, err error) {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	err = decoder.Decode(&object)
	return object, err
}

// child makes the map if it is absent.
func child(parent map[string]any, key string) map[string]any {
	found, ok := parent[key].(map[string]any)
	if !ok {
		found = map[string]any{}
		parent[key] = found
	}
	return found
}
