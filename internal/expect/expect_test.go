package expect

import (
	"fmt"
	"strings"
	"testing"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

func TestWhereAManifestIsLookedFor(t *testing.T) {
	object := func(apiVersion, kind, metadata, rest string) *snapshot.Object {
		text := fmt.Sprintf(`{"apiVersion":%q,"kind":%q,"metadata":{%s}%s}`, apiVersion, kind, metadata, rest)
		parsed, err := snapshot.NewObject(document.Document{JSON: text}, health.Source{})
		if err != nil {
			t.Fatal(err)
		}
		return parsed
	}
	snap := snapshot.New(&snapshot.Input{Objects: []*snapshot.Object{
		object("example.com/v2", "Widget", `"name":"a","namespace":"shop"`, ""),
		object("example.com/v1", "Region", `"name":"a"`, ""),
		object("v1", "ConfigMap", `"name":"a","namespace":"shop"`, ""),
		object("apiextensions.k8s.io/v1", "CustomResourceDefinition", `"name":"zones.example.com"`,
			`,"spec":{"group":"example.com","scope":"Cluster","names":{"kind":"Zone"}}`),
	}})
	for _, test := range []struct{ apiVersion, kind, metadata, want string }{
		{"example.com/v1", "Widget", `"name":"a"`, "found"},
		{"example.com/v1", "Widget", `"name":"a","namespace":"data"`, "NotFound Widget data/a"},
		{"example.org/v1", "Widget", `"name":"a"`, "NotCollected Widget shop/a"},
		{"example.com/v1", "Region", `"name":"a","namespace":"shop"`, "found"},
		{"example.com/v1", "Region", `"name":"b"`, "NotFound Region b"},
		{"example.com/v1", "Zone", `"name":"a"`, "NotCollected Zone a"},
		{"v1", "Node", `"name":"a"`, "NotCollected Node a"},
		{"v1", "ConfigMap", `"name":"b"`, "NotFound ConfigMap shop/b"},
		{"v1", "Secret", `"name":"a"`, "notice"},
		{"batch/v1", "Job", `"name":"a","annotations":{"argocd.argoproj.io/hook":"PreSync"}`, ""},
		{"batch/v1", "Job", `"name":"a","annotations":{"config.kubernetes.io/local-config":"true"}`, ""},
	} {
		expectations := Expectations{
			Manifests: []*snapshot.Object{object(test.apiVersion, test.kind, test.metadata, "")}, DefaultNamespace: "shop",
			HasHealth: func(kind health.GroupKind) bool { return kind.Kind != "Secret" && kind.Kind != "ConfigMap" },
		}
		outcome := expectations.Find(snap)
		got := strings.Repeat("found", len(outcome.Found)) + strings.Repeat("notice", len(outcome.Notices))
		for _, absence := range outcome.Absent {
			got += absence.Finding.Reason + " " + absence.Ref.String()
		}
		if got != test.want {
			t.Errorf("%s {%s}: %q, want %q", test.kind, test.metadata, got, test.want)
		}
	}
}
