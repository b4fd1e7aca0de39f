package report

import (
	"regexp"
	"strings"
	"testing"

	"github.com/condcheck/condcheck/internal/health"
)

const attack = "::error::A\n::add-mask::B\r  ::stop-commands::C ##[error]D ##vso[task.complete]E \x1b[2J\x07\x00\u009b\u202e\ufffe%0A::warning::F " +
	"</script></pre></code></details><img src=x> ]]> `G` **H** [I](https://example.com) www.example.com a@example.com @team #12 | {0} \\| ##"

// hostile has the attack in every field that can hold text from a dump.
func hostile() *health.Report {
	c := newCluster(health.ExitError)
	source := health.Source{File: attack, Member: attack, Line: 1}
	add := func(status health.Status) *health.Result {
		f := finding(status, attack, attack)
		f.Path = []string{attack}
		r := c.add(attack, attack, attack, f, finding(status, "Other", attack))
		r.APIVersion, r.Source, r.Manifest, r.Fingerprint = attack+"/v1", source, &health.Source{File: attack, Line: 1}, "0123"
		r.Notes, r.Policy = []health.Note{{Reason: attack, Message: attack}}, &health.Policy{Name: "fallback", ByConvention: true}
		return r
	}
	c.incident(add(health.Degraded), add(health.Degraded)).Affected = []*health.Result{add(health.Degraded)}
	c.incident(excuse(add(health.Degraded), health.Waived, attack))
	excuse(add(health.Degraded), health.Superseded, attack)
	add(health.Suspended)
	kind := health.GroupKind{Group: attack, Kind: attack}
	former := []health.Former{{Ref: c.Results[0].Ref, Status: health.Degraded, Reason: attack}}
	c.Inputs, c.Notices, c.Details = []string{attack}, []string{attack}, details{attack}
	c.Problems = []health.Problem{{Type: health.Unreadable, Source: source, Message: attack}}
	c.Baseline = &health.Comparison{Path: attack, Fixed: former, Disappeared: former}
	c.Coverage = health.Coverage{
		Bundles:        []health.Bundle{{Layout: "Velero", Source: source, ClusterVersion: attack, Gaps: []health.Gap{{Source: source, Message: attack}}}},
		ClusterVersion: attack, Kinds: []health.KindCount{{GroupKind: kind, Count: 2}}, Lacks: []string{attack}, Unrecognised: []health.GroupKind{kind},
	}
	return c.Report
}

var (
	control       = regexp.MustCompile(`[\x00-\x09\x0b-\x1f\x7f-\x{9f}\x{202e}\x{fffe}]`)
	command       = regexp.MustCompile(`(?m)^\s*::|##\w*\[`)
	ownAnnotation = regexp.MustCompile(`(?m)^::(error|warning|notice) (file=[^,:\n]*,)?(line=\d+,)?title=[^,:\n]*::`)
)

func wantInert(t *testing.T, name, text string) {
	t.Helper()
	for _, pattern := range []*regexp.Regexp{control, command} {
		if at := pattern.FindStringIndex(text); at != nil {
			t.Errorf("%s holds %q", name, text[max(0, at[0]-40):min(len(text), at[1]+40)])
		}
	}
}

func TestDumpTextCannotSteerALogOrATerminal(t *testing.T) {
	for _, verbose := range []bool{false, true} {
		for _, format := range Formats {
			text := render(t, format, hostile(), Options{Verbose: verbose})
			if format == GitHub {
				if own := len(ownAnnotation.FindAllString(text, -1)); own != 3 {
					t.Errorf("%d annotations, want one each for the problem, the incident and the notes", own)
				}
				text = ownAnnotation.ReplaceAllString(text, "own ")
			}
			wantInert(t, string(format), text)
		}
	}
	// Wrapping can bring any word to the start of a line.
	for width := 40; width < 140; width++ {
		wantInert(t, "text", render(t, Text, hostile(), Options{Width: width}))
		wantInert(t, "explain", explain(t, hostile(), Options{Width: width}))
	}
}

func TestJSONLosesNothing(t *testing.T) {
	got := decode[struct{ Resources []struct{ Message string } }](t, render(t, JSON, hostile(), Options{}))
	if got.Resources[0].Message != attack {
		t.Errorf("got %q", got.Resources[0].Message)
	}
}

func TestDumpTextIsNeverMarkdown(t *testing.T) {
	text := render(t, Markdown, hostile(), Options{})
	quoted := regexp.MustCompile(`<code>(.*?)</code>`)
	markup := regexp.MustCompile("[<>`*_|@#\\[\\]\\\\]|://|www\\.")
	own := regexp.MustCompile(`&#\d+;(<!-- -->)?`)
	for _, match := range quoted.FindAllStringSubmatch(text, -1) {
		if found := markup.FindString(own.ReplaceAllString(match[1], " ")); found != "" {
			t.Fatalf("%q in %s", found, match[1])
		}
	}
	if rest := quoted.ReplaceAllString(text, ""); strings.Contains(rest, "example") {
		t.Errorf("text from the dump stands outside a code element:\n%s", rest)
	}
}

func TestDumpTextIsNeverHTML(t *testing.T) {
	page := render(t, HTML, hostile(), Options{})
	for tag, want := range map[string]int{"<script": 3, "</script": 3, "</pre": 1, "<img": 0} {
		if got := strings.Count(page, tag); got != want {
			t.Errorf("%d of %s, want %d", got, tag, want)
		}
	}
}

func TestDumpTextIsNoSARIFPlaceholderOrLink(t *testing.T) {
	for _, result := range decodeSARIF(t, hostile(), Options{}).Results {
		wantParts(t, result.Message.Text, "{{0}}", "[I] (https")
	}
}
