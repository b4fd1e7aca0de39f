package report

import (
	"bytes"
	"errors"
	"flag"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/mattn/go-runewidth"

	"github.com/condcheck/condcheck/internal/health"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func render(t testing.TB, format Format, r *health.Report, opts Options) string {
	t.Helper()
	var out strings.Builder
	if err := Write(&out, format, r, opts); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func explain(t *testing.T, r *health.Report, opts Options) string {
	t.Helper()
	var out strings.Builder
	if err := Explain(&out, r, r.Incidents[0].Subject, r.Incidents[0].Tree, opts); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func golden(t *testing.T, name, got string) {
	t.Helper()
	path := filepath.Join("testdata", name)
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if got != string(bytes.ReplaceAll(want, []byte("\r\n"), []byte("\n"))) {
		t.Errorf("%s differs; run with -update to accept:\n%s", path, got)
	}
}

func wantParts(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%.2000s", part, text)
		}
	}
}

func TestGolden(t *testing.T) {
	extensions := map[Format]string{Text: "txt", JSON: "json", SARIF: "sarif", JUnit: "xml", Markdown: "md", GitHub: "github.txt"}
	for name, sample := range samples {
		for format, extension := range extensions {
			golden(t, name+"."+extension, render(t, format, sample(), Options{WorkDir: "/repo"}))
		}
	}
	golden(t, "failing.80.txt", render(t, Text, failing(), Options{Width: 80}))
	golden(t, "failing.verbose.txt", render(t, Text, failing(), Options{Verbose: true}))
	golden(t, "explain.txt", explain(t, failing(), Options{Width: 100}))
}

func TestParseFormat(t *testing.T) {
	if format, err := ParseFormat("SARIF"); format != SARIF || err != nil {
		t.Errorf("got %q, %v", format, err)
	}
	if _, err := ParseFormat("yaml"); err == nil || !strings.Contains(err.Error(), "text, json, sarif") {
		t.Errorf("got %v, want the list of formats", err)
	}
}

func TestEveryFormatShowsProblemsAndIsRepeatable(t *testing.T) {
	for _, format := range Formats {
		wantParts(t, render(t, format, unreadable(), Options{}), "did not find expected key", "broken.yaml", "nothing to judge")
		if first, second := render(t, format, failing(), Options{}), render(t, format, failing(), Options{}); first != second {
			t.Errorf("%s differs between runs", format)
		}
	}
}

type closedPipe struct{}

func (closedPipe) Write([]byte) (int, error) { return 0, io.ErrClosedPipe }

func TestWriteReturnsTheWritersError(t *testing.T) {
	for _, format := range Formats {
		if err := Write(closedPipe{}, format, failing(), Options{}); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("%s: got %v", format, err)
		}
	}
}

func TestLastLineIsTheVerdict(t *testing.T) {
	for exitCode, want := range []string{"PASSED  ", "FAILED  ", "ERROR  could not", "PENDING  "} {
		r := failing()
		r.ExitCode = exitCode
		lines := strings.Split(strings.TrimSpace(render(t, Text, r, Options{})), "\n")
		if last := lines[len(lines)-1]; !strings.HasPrefix(last, want) {
			t.Errorf("exit %d ends in %q", exitCode, last)
		}
	}
}

func TestWrappingFitsAndLosesNothing(t *testing.T) {
	r := failing()
	r.Incidents[1].Subject.Message = strings.Repeat("副本 数量 ", 30)
	words := func(text string) string {
		text = strings.Join(strings.Fields(strings.ReplaceAll(text, "│", "")), " ")
		// This gloss alone may be left off, to save a line.
		return strings.ReplaceAll(text, "terminal: waiting will not help", "terminal")
	}
	want := words(render(t, Text, r, Options{}))
	narrow := runewidth.Condition{}
	for width := 60; width <= 160; width++ {
		text := render(t, Text, r, Options{Width: width})
		for line := range strings.Lines(text) {
			if narrow.StringWidth(strings.TrimSuffix(line, "\n")) > width {
				t.Fatalf("wider than %d: %s", width, line)
			}
		}
		if got := words(text); got != want {
			t.Fatalf("at %d columns:\n%s\nwant:\n%s", width, got, want)
		}
	}
}

func TestColourChangesNothingElse(t *testing.T) {
	coloured := render(t, Text, failing(), Options{Color: true, Width: 80})
	wantParts(t, coloured, "\x1b[1;31mFAILED")
	if got, want := regexp.MustCompile("\x1b\\[[0-9;]+m").ReplaceAllString(coloured, ""), render(t, Text, failing(), Options{Width: 80}); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestLongMessageKeepsItsEnd(t *testing.T) {
	r := failing()
	message := "first " + strings.Repeat("é", 3000) + " the cause"
	r.Incidents[1].Subject.Message = message
	text := render(t, Text, r, Options{})
	wantParts(t, text, "first é", "[…]", "é the cause")
	if !utf8.ValidString(text) {
		t.Error("a character was cut in two")
	}
	wantParts(t, render(t, Text, r, Options{Verbose: true}), message)
}

func TestLongFolderIsNamedOnce(t *testing.T) {
	r := failing()
	for _, result := range r.Results {
		result.Source.File, result.Source.Member = "bundle.tar.gz", "support-bundle-2026/resources/"+result.Kind+".json"
	}
	wantParts(t, render(t, Text, r, Options{Width: 160}), "  Deployment.json:10\n", "Files are in: bundle.tar.gz!/support-bundle-2026/resources/\n")
	wantParts(t, render(t, Text, r, Options{Width: 160, Verbose: true}), "bundle.tar.gz!/support-bundle-2026/resources/Deployment.json:10")
}

func TestOmitLogs(t *testing.T) {
	for _, omit := range []bool{false, true} {
		opts := Options{OmitLogs: omit}
		for name, text := range map[string]string{"html": render(t, HTML, failing(), opts), "explain": explain(t, failing(), opts)} {
			if strings.Contains(text, "panic: LOG-LINE") == omit {
				t.Errorf("%s with OmitLogs %v", name, omit)
			}
		}
	}
}

func TestChainNamesEachThingOnce(t *testing.T) {
	c := newCluster(health.ExitFailed)
	quota := c.add("ResourceQuota", "a", "cpu", finding(health.Degraded, "Full", "2 of 2"))
	set := c.add("ReplicaSet", "a", "web-1", finding(health.Degraded, "FailedCreate", "pod b is forbidden"))
	web := c.add("Deployment", "a", "web", finding(health.Degraded, "FailedCreate", "pod a is forbidden"))
	service := c.add("Service", "a", "web", finding(health.Degraded, health.ReasonBlocked, "no endpoints; blocked by ResourceQuota cpu (Full)"))
	service.OwnMessage = "no endpoints"
	node := c.incident(service, web).Tree
	node.Like = []*health.Result{service}
	for _, cause := range []*health.Result{set, quota} {
		node = node.Children[0]
		node.Children = []*health.Tree{{Result: cause}}
	}
	wantParts(t, render(t, Text, c.Report, Options{}), "Service a/web and 1 more ", "\n    no endpoints  dump.yaml:40\n",
		"FailedCreate: pod a is forbidden\n", "ReplicaSet web-1: FailedCreate\n", "ResourceQuota cpu: Full: 2 of 2")
	wantParts(t, render(t, Text, c.Report, Options{Verbose: true}), "pod b is forbidden")
}
