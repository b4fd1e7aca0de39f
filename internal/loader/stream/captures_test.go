package stream

import (
	"encoding/base64"
	"encoding/json"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

// Every shape in which the shop cluster was dumped gives the same objects as its JSON list.
func TestCapturesAgree(t *testing.T) {
	captures := os.DirFS("../../../../shared/cases/shop/after")
	readCapture := func(name string) Result {
		text, err := fs.ReadFile(captures, name)
		if err != nil {
			t.Skip("the captures are not here")
		}
		return read(t, string(text), Options{})
	}
	want := map[string]string{}
	for _, object := range readCapture("all.json").Objects {
		want[object.APIVersion+object.UID+object.ResourceVersion] = sortedKeys(object.Body.JSON)
	}
	compared := 0
	err := fs.WalkDir(captures, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || path.Base(name) == "logs.txt" || path.Ext(name) == ".gz" {
			return err
		}
		result := readCapture(name)
		faulty := path.Dir(name) == "not-dumps" || slices.ContainsFunc(
			[]string{"stderr/forbidden", "stderr/notfound", "stderr/unknown", "-continue", "-error"},
			func(part string) bool { return strings.Contains(name, part) })
		if faulty != (len(result.Problems) > 0) {
			t.Errorf("%s: problems are %v", name, result.Problems)
		}
		for _, object := range result.Objects {
			const canary = "CANARY-SECRET-VALUE"
			body := object.Body.JSON
			if strings.Contains(body, "phantom-") || strings.Contains(body, canary) ||
				strings.Contains(body, base64.StdEncoding.EncodeToString([]byte(canary[:18]))) {
				t.Errorf("%s: %s", name, body)
			}
			if same, known := want[object.APIVersion+object.UID+object.ResourceVersion]; known {
				compared++
				if got := sortedKeys(body); got != same {
					t.Errorf("%s:\n got %s\nwant %s", name, got, same)
				}
			} else if strings.HasPrefix(name, "all") {
				t.Errorf("%s: %s is not in all.json", name, object.Ref)
			}
		}
		return nil
	})
	if err != nil || compared < 4*len(want) {
		t.Errorf("compared %d objects, %v", compared, err)
	}
	t.Log("compared", compared)
}

func sortedKeys(text string) string {
	var value map[string]any
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		return err.Error()
	}
	sorted, _ := json.Marshal(value)
	return string(sorted)
}
