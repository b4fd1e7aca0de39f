package capture

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report/safetext"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// File is the content of one snapshot file.
type File struct {
	Record
	// Objects have been through the loader, which drops the values of Secrets.
	Objects []*snapshot.Object
}

// Write writes the file as a JSON List.
func (f *File) Write(w io.Writer) error {
	record, err := f.Object()
	if err != nil {
		return err
	}
	const margin = "    "
	out := bufio.NewWriter(w)
	before := "{\n  \"apiVersion\": \"v1\",\n  \"kind\": \"List\",\n  \"items\": [\n"
	var item bytes.Buffer
	for _, object := range append([]*snapshot.Object{record}, f.Objects...) {
		item.Reset()
		digests := object.Digests
		if len(f.Deploy)+len(f.Expected) == 0 {
			// No later run can compare those of Secrets, so they are of use only beside the manifests.
			digests = digests.Portable()
		}
		if err := json.Indent(&item, []byte(digests.SaveIn(savedForm(object))), margin, "  "); err != nil {
			return err
		}
		fmt.Fprintf(out, "%s%s%s", before, margin, safetext.JSON(item.Bytes()))
		before = ",\n"
	}
	fmt.Fprint(out, "\n  ]\n}\n")
	return out.Flush()
}

// Object returns the record in the form that Open looks for.
func (r Record) Object() (*snapshot.Object, error) {
	text, err := json.Marshal(struct {
		APIVersion string            `json:"apiVersion"`
		Kind       string            `json:"kind"`
		Metadata   map[string]string `json:"metadata"`
		Record
	}{recordVersion, recordKind, map[string]string{"name": "snapshot"}, r})
	if err != nil {
		return nil, err
	}
	return snapshot.NewObject(document.Document{JSON: string(text)}, health.Source{})
}

// ManifestOf gives a manifest the form in which it is saved.
func ManifestOf(object *snapshot.Object, namespace string) Manifest {
	return Manifest{
		File: object.Source.Path(), Line: object.Source.Line, Namespace: namespace,
		Object: json.RawMessage(savedForm(object)), Digests: object.Digests,
	}
}

// savedForm blanks a Secret's annotations, since tools keep tokens and copies of the values there.
// It spares those that say how to treat the object.
func savedForm(object *snapshot.Object) string {
	if object.GroupKind() != (health.GroupKind{Kind: "Secret"}) {
		return object.Body.JSON
	}
	return object.Body.Edit(func(path []string, _ document.Value) document.Change {
		switch {
		case len(path) == 1 && path[0] == "metadata", len(path) == 2 && path[1] == "annotations":
			return document.Enter
		case len(path) == 3 && !strings.HasPrefix(path[2], "condcheck.io/") && !strings.HasSuffix(path[2], "/hook"):
			return document.Blank
		}
		return document.Keep
	}).JSON
}
