package stream

import (
	"fmt"
	"strings"
	"testing"
)

func TestSecretValuesAreNowhereInTheResult(t *testing.T) {
	const secret = `{"apiVersion":"v1","data":{"a":"hunter2"},"kind":"Secret","metadata":{"name":"a","annotations":` +
		`{"kubectl.kubernetes.io/last-applied-configuration":"hunter2"}},"stringData":{"b":"hunter2"}}`
	for name, text := range map[string]string{
		"alone":       secret,
		"untyped":     "apiVersion: v1\nitems:\n- data:\n    a: hunter2\n  metadata:\n    name: a\nkind: SecretList\n",
		"watched":     `{"type":"ADDED","object":` + secret + "}",
		"nested":      `{"apiVersion":"x.io/v1","kind":"Work","metadata":{"name":"a"},"spec":{"manifests":[` + secret + "]}}",
		"damaged":     "apiVersion: v1\ndata:\n  a: *hunter2\nkind: Secret\n",
		"in an error": "Error from server (BadRequest): cannot apply " + secret,
		"as text":     "hunter2\n",
	} {
		result := read(t, text, Options{})
		shown := fmt.Sprint(result.Problems)
		for _, object := range result.Objects {
			shown += object.Body.JSON
		}
		if len(result.Objects)+len(result.Problems) != 1 || strings.Contains(shown, "hunter2") {
			t.Errorf("%s: got %s", name, shown)
		}
	}
}

func TestConfigMapsKeepOnlyTheirKeys(t *testing.T) {
	for _, name := range []string{"configmap.yaml", "configmap.kyaml"} {
		objects := read(t, sample(t, name), Options{}).Objects
		if len(objects) != 1 || objects[0].Get("data") != `{"notes.txt":"","tenant.yaml":""}` {
			t.Errorf("%s: got %+v", name, objects)
		}
	}
}

func TestDigestsAreMadeOnlyIfWantedAndReadBackAlways(t *testing.T) {
	const text = `{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"a"},"data":{"mode":"b"}}`
	first, skipping := read(t, text, Options{}).Objects[0], Options{SkipDigests: true}
	again := read(t, first.Digests.SaveIn(first.Body.JSON), skipping).Objects[0]
	if first.Digests == "" || again.Digests != first.Digests || again.Body.JSON != first.Body.JSON {
		t.Errorf("%s with %q became %s with %q", first.Body.JSON, first.Digests, again.Body.JSON, again.Digests)
	}
	if skipped := read(t, text, skipping).Objects[0]; skipped.Digests != "" {
		t.Errorf("got %q", skipped.Digests)
	}
}

func TestNullStrings(t *testing.T) {
	text := podYAML("a") + "  deletionTimestamp: \"null\"\n  labels: {role: \"null\"}\nspec: {key: \"null\", groups: [\"null\"]}\nstatus:\n  conditions: \"null\"\n  phase: Running\n"
	object := read(t, text, Options{NullStrings: true}).Objects[0]
	const want = `{"apiVersion":"v1","kind":"Pod","metadata":{"name":"a","labels":{"role":""}},"spec":{"key":"null","groups":[""]},"status":{"phase":"Running"}}`
	if object.Body.JSON != want || object.Deleting || object.Body.Line([]string{"status", "phase"}) != 10 {
		t.Errorf("got %+v", object)
	}
	if plain := read(t, text, Options{}).Objects[0]; plain.Get("status", "conditions").Text() != "null" {
		t.Errorf("without the option, got %s", plain.Body.JSON)
	}
}

func TestFormatsGiveOneBodyWithTheirOwnLines(t *testing.T) {
	want := read(t, sample(t, "deployment.json"), Options{}).Objects[0].Body.JSON
	for _, format := range formats {
		text := listOf(t, format, 3)
		body := read(t, text, Options{}).Objects[2].Body
		line := strings.Split(text, "\n")[body.Line([]string{"status", "conditions", "1", "reason"})-1]
		if body.JSON != want || !strings.Contains(line, "ProgressDeadlineExceeded") {
			t.Errorf("%s: got line %q of %s", format, line, body.JSON)
		}
	}
}
