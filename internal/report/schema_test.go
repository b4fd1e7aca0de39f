package report

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v5"

	"github.com/condcheck/condcheck/internal/health"
)

func decode[T any](t *testing.T, text string) T {
	t.Helper()
	var value T
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in:\n%.2000s", err, text)
	}
	return value
}

// outputs gives each sample in one format and, if CONDCHECK_BIN is set, what that binary writes for real dumps.
func outputs(t *testing.T, format Format) map[string]string {
	t.Helper()
	opts := Options{WorkDir: "/repo"}
	texts := map[string]string{"hostile": render(t, format, hostile(), opts), "empty": render(t, format, newCluster(health.ExitPass).Report, opts)}
	for name, sample := range samples {
		texts[name] = render(t, format, sample(), opts)
	}
	binary := os.Getenv("CONDCHECK_BIN")
	if binary == "" {
		return texts
	}
	const own, shop = "../../test/browser/testdata/", "../../../shared/cases/shop/"
	for _, args := range [][]string{
		{own + "cluster.yaml", "--baseline", own + "earlier.yaml"},
		{own + "cluster.yaml", "--kind", "Deployment"},
		{shop + "after/all.yaml", "--expect", shop + "manifests", "--default-namespace", "shop"},
		{shop + "after/support-bundle.tar.gz"},
		{shop + "before/all.yaml"},
		{shop + "after/not-dumps"},
	} {
		if _, err := os.Stat(args[0]); err != nil {
			continue
		}
		// The exit code is not the point here, and no output fails every schema.
		output, _ := exec.CommandContext(t.Context(), binary, append(args, "--format", string(format))...).Output()
		texts[strings.Join(args, " ")] = string(output)
	}
	return texts
}

func compileSchema(t *testing.T, schemaText string) *jsonschema.Schema {
	t.Helper()
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat = true
	if err := compiler.AddResource("schema.json", strings.NewReader(schemaText)); err != nil {
		t.Fatal(err)
	}
	schema, err := compiler.Compile("schema.json")
	if err != nil {
		t.Fatal(err)
	}
	return schema
}

func validate(t *testing.T, schemaText string, format Format) {
	t.Helper()
	schema := compileSchema(t, schemaText)
	for name, text := range outputs(t, format) {
		if err := schema.Validate(decode[any](t, text)); err != nil {
			t.Errorf("%s: %#v", name, err)
		}
	}
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func sharedSchema(t *testing.T, name string) string {
	t.Helper()
	path := filepath.Join("..", "..", "..", "shared", "schemas", name)
	if _, err := os.Stat(path); err != nil {
		t.Skip("needs ../shared/schemas; TestSARIFAndJUnitHaveTheirStructure checks the format without them")
	}
	return path
}

func TestJSONFollowsItsSchema(t *testing.T) {
	// The published schema allows later fields. Closing it here shows any field that it does not describe.
	published := readFile(t, "../../schemas/report.schema.json")
	validate(t, strings.ReplaceAll(published, `"properties": {`, `"additionalProperties": false, "properties": {`), JSON)
}

func TestEveryIDInJSONResolves(t *testing.T) {
	type resource struct{ ID string }
	got := decode[struct {
		Resources, Related []resource
		Incidents          []struct{ Resources, RootCauses []string }
	}](t, render(t, JSON, failing(), Options{}))
	known := map[string]bool{}
	for _, r := range append(got.Resources, got.Related...) {
		known[r.ID] = true
	}
	for _, incident := range got.Incidents {
		for _, id := range append(incident.Resources, incident.RootCauses...) {
			if !known[id] {
				t.Errorf("nothing has the id %s", id)
			}
		}
	}
	if len(got.Related) != 1 {
		t.Errorf("related is %v, want the quota alone", got.Related)
	}
}

func TestSARIFFollowsItsSchema(t *testing.T) {
	validate(t, readFile(t, sharedSchema(t, "sarif-schema-2.1.0.json")), SARIF)
}

func TestJUnitFollowsItsSchema(t *testing.T) {
	schema := sharedSchema(t, "junit-10.xsd")
	if _, err := exec.LookPath("xmllint"); err != nil {
		t.Skip("needs xmllint")
	}
	for name, text := range outputs(t, JUnit) {
		command := exec.CommandContext(t.Context(), "xmllint", "--nonet", "--noout", "--schema", schema, "-")
		command.Stdin = strings.NewReader(text)
		if output, err := command.CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%s", name, err, output)
		}
	}
}
