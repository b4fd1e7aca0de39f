package catalog_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/condcheck/condcheck/internal/catalog"
	"github.com/condcheck/condcheck/internal/health"
)

func load(t *testing.T, options catalog.Options, files map[string]string) (*catalog.Catalog, error) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.WriteFile(filepath.Clean(name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	options.Paths = []string{"."}
	return catalog.Load(options)
}

func claiming(name, kinds string) string {
	return "# METADATA\n# custom:\n#   kinds: " + kinds + "\npackage " + name + "\n"
}

func TestRoute(t *testing.T) {
	files := map[string]string{
		"a.rego":      claiming("mine.apps", "{apps: [Deployment]}"),
		"b.rego":      claiming("mine.wide", `{"*.example.com": ["*"], "*": ["*Thing"]}`),
		"c.rego":      strings.ReplaceAll("\ufeff"+claiming("mine.narrow", `{"*.eu.example.com": ["*"], core: ["Po*"]}`), "\n", "\r\n"),
		"c_test.rego": claiming("mine.ignored", "{apps: [Deployment]}"),
	}
	configured := []catalog.Claim{{GroupKind: health.GroupKind{Group: "batch", Kind: "Job"}}}
	for _, c := range []struct {
		group, kind, want string
		fallbackOnly      bool
	}{
		{"apps", "Deployment", "mine.apps", false},
		{"apps", "StatefulSet", "kubernetes.statefulset", false},
		{"apps", "StatefulSet", "fallback.conventions", true},
		{"apps", "Deployment", "mine.apps", true},
		{"", "Pod", "kubernetes.pod", false},
		{"", "Pot", "mine.narrow", false},
		{"us.example.com", "Widget", "mine.wide", false},
		{"a.eu.example.com", "Widget", "mine.narrow", false},
		{"example.org", "SomeThing", "mine.wide", false},
		{"example.org", "Deployment", "fallback.conventions", false},
		{"batch", "Job", catalog.ConfiguredPackage, false},
	} {
		policies, err := load(t, catalog.Options{Configured: configured, FallbackOnly: c.fallbackOnly}, files)
		if err != nil {
			t.Fatal(err)
		}
		route, err := policies.Route(health.GroupKind{Group: c.group, Kind: c.kind})
		if err != nil || route.Module.Package != c.want {
			t.Errorf("%+v: got %+v, %v", c, route.Module, err)
		}
	}
}

func TestLoadNamesFileLineAndCause(t *testing.T) {
	for want, files := range map[string]map[string]string{
		"b.rego:3: Widget.x.io is already claimed by a.rego:3": {
			"a.rego": claiming("a", "{x.io: [Widget]}"), "b.rego": claiming("b", "{x.io: [Widget]}"),
		},
		"a.rego:3: METADATA: cannot unmarshal":              {"a.rego": claiming("a", "[Widget]")},
		"a.rego:3: METADATA: \"[x\" is not a valid pattern": {"a.rego": claiming("a", `{x.io: ["[x"]}`)},
		"a.rego:3: METADATA: custom.kind is not known; did you mean \"kinds\"?": {
			"a.rego": "# METADATA\n# custom:\n#   kind: {x.io: [Widget]}\npackage a\n",
		},
		"holds no .rego file": {"notes.txt": ""},
	} {
		if _, err := load(t, catalog.Options{}, files); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
