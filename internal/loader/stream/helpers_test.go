package stream

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/condcheck/condcheck/internal/snapshot"
)

var formats = []string{"yaml", "json", "kyaml"}

var testPool *Pool

func TestMain(m *testing.M) {
	testPool = NewPool(3)
	defer testPool.Close()
	m.Run()
}

func readFrom(t testing.TB, r io.Reader, options Options) Result {
	t.Helper()
	options.Source.File = "dump"
	return testPool.Read(t.Context(), r, options)
}

func read(t testing.TB, text string, options Options) Result {
	t.Helper()
	return readFrom(t, strings.NewReader(text), options)
}

// outline lists objects as "Pod a@1", then problems as "incomplete@7 message".
func outline(result Result) (lines []string) {
	for _, object := range result.Objects {
		line := fmt.Sprintf("%s@%d", object.Ref, object.Source.Line)
		if object.Removed {
			line += " removed"
		}
		lines = append(lines, line)
	}
	for _, problem := range result.Problems {
		lines = append(lines, fmt.Sprintf("%s@%d %s", problem.Type, problem.Source.Line, problem.Message))
	}
	return lines
}

// expect compares an outline with want, in which "head ~ part" stands for a line that begins so and holds part.
func expect(t testing.TB, result Result, want ...string) {
	t.Helper()
	got := outline(result)
	if !slices.EqualFunc(got, want, func(line, pattern string) bool {
		head, part, loose := strings.Cut(pattern, " ~ ")
		return line == pattern || loose && strings.HasPrefix(line, head+" ") && strings.Contains(line, part)
	}) {
		t.Errorf("got:\n  %s\nwant:\n  %s", strings.Join(got, "\n  "), strings.Join(want, "\n  "))
	}
}

// sameBody compares values and lines. Copies have no outline, which depends on how a body was parsed.
func sameBody(a, b *snapshot.Object) bool { return a.Body.At() == b.Body.At() }

func sample(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// listOf lays out copies of the sample Deployment as kubectl does.
func listOf(t testing.TB, format string, count int) string {
	t.Helper()
	one := strings.TrimSpace(strings.TrimPrefix(sample(t, "deployment."+format), "---"))
	indented := func(indent string) []string {
		return slices.Repeat([]string{strings.ReplaceAll(one, "\n", "\n"+indent)}, count)
	}
	switch format {
	case "yaml":
		return "apiVersion: v1\nitems:\n- " + strings.Join(indented("  "), "\n- ") + "\nkind: List\nmetadata:\n  resourceVersion: \"\"\n"
	case "json":
		return "{\n    \"apiVersion\": \"v1\",\n    \"items\": [\n        " + strings.Join(indented("        "), ",\n        ") +
			"\n    ],\n    \"kind\": \"List\"\n}\n"
	default:
		return "---\n{\n  apiVersion: \"v1\",\n  items: [" + strings.Join(indented("  "), ", ") + "],\n  kind: \"List\",\n}\n"
	}
}

// podYAML takes four lines.
func podYAML(name string) string {
	return "apiVersion: v1\nkind: Pod\nmetadata:\n  name: " + name + "\n"
}

// podItem takes four lines.
func podItem(name string) string {
	return "- apiVersion: v1\n  kind: Pod\n  metadata:\n    name: " + name + "\n"
}

// yamlList puts two lines before the items and three after them.
func yamlList(items ...string) string {
	return "apiVersion: v1\nitems:\n" + strings.Join(items, "") + "kind: List\nmetadata:\n  resourceVersion: \"\"\n"
}

func podJSON(name string) string {
	return `{"apiVersion":"v1","kind":"Pod","metadata":{"name":"` + name + `"}}`
}

// prettyItem takes seven lines.
func prettyItem(name string) string {
	return "    {\n      \"apiVersion\": \"v1\",\n      \"kind\": \"Pod\",\n      \"metadata\": {\n        \"name\": \"" + name + "\"\n      }\n    }"
}

// jsonList puts three lines before the items and three after them.
func jsonList(items ...string) string {
	return "{\n  \"apiVersion\": \"v1\",\n  \"items\": [\n" + strings.Join(items, ",\n") + "\n  ],\n  \"kind\": \"List\"\n}\n"
}
