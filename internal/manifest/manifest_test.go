package manifest

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/condcheck/condcheck/internal/loader"
)

func TestSourcesAreTemplatesWhereHelmNamesThem(t *testing.T) {
	const rendered = `---
# Source: app/templates/a.yaml
# Source: app/templates/quoted-in-a-comment.yaml
{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: b}}
---
# Source: https://example.com/c.yaml
{apiVersion: v1, kind: ConfigMap, metadata: {name: c}}
---
# Source: app/charts/db/templates/d.yaml

apiVersion: v1
kind: ConfigMap
metadata: {name: d}
`
	t.Chdir(t.TempDir())
	if err := os.WriteFile("stdin", []byte(rendered), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{"-", "stdin"} {
		input, err := Load(t.Context(), path, loader.Options{Stdin: strings.NewReader(strings.ReplaceAll(rendered, "\n", "\r\n"))})
		if err != nil {
			t.Fatal(err)
		}
		var sources []string
		for _, object := range input.Objects {
			sources = append(sources, object.Source.String())
		}
		if got := fmt.Sprint(sources); got != "[app/templates/a.yaml stdin:6 stdin:9 app/charts/db/templates/d.yaml]" {
			t.Errorf("%s: got %s", path, got)
		}
	}
}
