package report

import (
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/condcheck/condcheck/internal/health"
)

// large has n objects. Each that is broken is an incident of its own, with text that does not compress.
func large(n, broken, nameBytes, messageBytes int) *health.Report {
	random := rand.New(rand.NewPCG(1, 2))
	noise := func(length int) string {
		text := make([]byte, length)
		for i := range text {
			text[i] = "abcdefghijklmnopqrstuvwxyz0123456789"[random.IntN(36)]
		}
		return string(text)
	}
	c := newCluster(health.ExitFailed)
	for i := range n {
		namespace, name := fmt.Sprintf("team-%d", i%500), fmt.Sprintf("app-%d-%s", i, noise(nameBytes))
		if i >= broken {
			c.add("Pod", namespace, name, finding(health.Healthy, "Ready", "ready"))
			continue
		}
		r := c.add("Pod", namespace, name, finding(health.Degraded, "Failed", noise(messageBytes)))
		r.Fingerprint = noise(16)
		c.incident(r)
	}
	return c.Report
}

type sarifFile struct {
	Results     []sarifResult
	Invocations []sarifInvocation
	Tool        struct{ Driver sarifDriver }
}

func decodeSARIF(t *testing.T, r *health.Report, opts Options) sarifFile {
	t.Helper()
	return decode[struct{ Runs []sarifFile }](t, render(t, SARIF, r, opts)).Runs[0]
}

func TestLimitsHoldAndCutsAreStated(t *testing.T) {
	r := large(20_000, 20_000, 200, 1500)
	for _, test := range []struct {
		format   Format
		verbose  bool
		maxBytes int
		stated   string
	}{
		{Text, false, 100_000, "19,950 more incidents not shown (19,950 Failed)"},
		{SARIF, true, 10_000_000, "more incidents not shown"},
		{JUnit, true, 30_000_000, "cases beyond the size limit"},
		{Markdown, false, 65_536, "more incidents not shown"},
		{Markdown, true, 1 << 20, "more incidents not shown"},
		{GitHub, true, 10 * 5000, "19,991 more incidents not shown"},
	} {
		text := render(t, test.format, r, Options{Verbose: test.verbose})
		if len(text) > test.maxBytes {
			t.Errorf("%s takes %d bytes, over %d", test.format, len(text), test.maxBytes)
		}
		wantParts(t, text, test.stated)
	}
}

func TestTextShowsARareCauseAmongManyCommonOnes(t *testing.T) {
	r := large(500, 500, 5, 5)
	r.Incidents[499].Subject.Reason = "Rare"
	wantParts(t, render(t, Text, r, Options{}), "Rare: ", "450 more incidents not shown (450 Failed)")
}

func TestHTMLGivesUpMessagesBeforeObjects(t *testing.T) {
	for name, test := range map[string]struct {
		report      *health.Report
		hasAll      bool
		hasMessages bool
	}{
		"long messages":       {large(10_000, 10_000, 20, 1500), true, true},
		"names alone too big": {large(40_000, 100, 240, 10), false, false},
	} {
		page := render(t, HTML, test.report, Options{})
		_, packed, _ := strings.Cut(page, `type="application/gzip">`)
		packed, _, _ = strings.Cut(packed, "<")
		unzipped, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(packed)))
		if err != nil {
			t.Fatal(err)
		}
		var table struct{ Lines, Incidents []json.RawMessage }
		if err := json.NewDecoder(unzipped).Decode(&table); err != nil {
			t.Fatal(err)
		}
		if len(page) > 10_000_000 || (len(table.Lines) == len(test.report.Results)) != test.hasAll || len(table.Incidents) != len(test.report.Incidents) {
			t.Errorf("%s: %d bytes hold %d objects and %d incidents", name, len(page), len(table.Lines), len(table.Incidents))
		}
		wantParts(t, page, fmt.Sprintf(`"noMessages":%v`, !test.hasMessages))
	}
}

func TestSARIFStopsAtWhatGitHubKeeps(t *testing.T) {
	run := decodeSARIF(t, large(5010, 5010, 5, 5), Options{})
	if len(run.Results) != 5000 {
		t.Errorf("%d results", len(run.Results))
	}
	wantParts(t, run.Invocations[0].Notifications[0].Message.Text, "10 more incidents")
}

func TestSARIFRulesAndFingerprints(t *testing.T) {
	c := newCluster(health.ExitFailed)
	for range 2 {
		r := c.add("Pod", "a", "twin", finding(health.Degraded, strings.Repeat("R", 2000), ""))
		r.Policy, r.Source = &health.Policy{Description: strings.Repeat("d", 2000)}, health.Source{}
		c.incident(r)
	}
	c.Inputs = []string{"-"}
	run := decodeSARIF(t, c.Report, Options{})
	if rules := run.Tool.Driver.Rules; len(rules) != 1 || len(rules[0].Name) > 255 || len(rules[0].Full.Text) > 1024 || rules[0].Help.Text == "" {
		t.Errorf("rules: %v", rules)
	}
	for i, result := range run.Results {
		place := result.Locations[0].Physical
		if result.PartialFingerprints["primaryLocationLineHash"] != fmt.Sprint("fp-twin:", i+1) || place.Artifact.URI != "stdin" || place.Region.StartLine != 1 {
			t.Errorf("result %d: %v at %v", i, result.PartialFingerprints, place)
		}
	}
}

func TestURIs(t *testing.T) {
	for source, want := range map[health.Source]string{
		{File: "./a/../dump.yaml"}:                  "dump.yaml",
		{File: "/repo/k8s/a b#1?.yaml"}:             "k8s/a%20b%231%3F.yaml",
		{File: "12:00.yaml"}:                        "12%3A00.yaml",
		{File: "../else where/dump.yaml"}:           "file:///else%20where/dump.yaml",
		{File: "/repository/dump.yaml"}:             "file:///repository/dump.yaml",
		{File: "b.tar.gz", Member: "top/pods.json"}: "b.tar.gz/top/pods.json",
		{File: health.StdinName}:                    "stdin",
	} {
		if got := uriOf(source, "/repo"); got != want {
			t.Errorf("%v gives %s, want %s", source, got, want)
		}
	}
}

func TestAnnotationsLeaveRoomForTheStepsOwnFailure(t *testing.T) {
	r := large(30, 30, 5, 9000)
	r.Problems = unreadable().Problems
	text := render(t, GitHub, r, Options{Verbose: true})
	if errors := strings.Count("\n"+text, "\n::error "); errors != 9 {
		t.Errorf("%d errors", errors)
	}
	for _, message := range ownAnnotation.Split(text, -1) {
		if len(strings.ReplaceAll(message, "%0A", "\n")) > 4096 {
			t.Errorf("a message of %d bytes", len(message))
		}
	}
}

func TestJUnitNamesDifferEvenWithoutPunctuation(t *testing.T) {
	c := newCluster(health.ExitPass)
	for _, name := range []string{"a.b", "a-b", "a-b", "a-b-2", "A-B"} {
		c.add("Pod", "shop", name, finding(health.Healthy, "Ready", ""))
	}
	var got struct {
		Cases []struct {
			Name string `xml:"name,attr"`
		} `xml:"testsuite>testcase"`
	}
	if err := xml.Unmarshal([]byte(render(t, JUnit, c.Report, Options{})), &got); err != nil {
		t.Fatal(err)
	}
	punctuation, names := regexp.MustCompile(`\W+`), map[string]bool{}
	for _, c := range got.Cases {
		names[strings.Trim(punctuation.ReplaceAllString(strings.ToLower(c.Name), "-"), "-")] = true
	}
	if len(names) != 5 {
		t.Errorf("%v fold into %v", got.Cases, names)
	}
}

func TestJUnitSkipsAWaivedObjectInAGatingIncident(t *testing.T) {
	r := failing()
	excuse(r.Incidents[0].Affected[0], health.Waived, "unused")
	wantParts(t, render(t, JUnit, r, Options{}), `name="Service shop/payments" time="0">`+"\n      <skipped")
}

func TestJUnitAlwaysHasACase(t *testing.T) {
	wantParts(t, render(t, JUnit, newCluster(health.ExitPass).Report, Options{}), `tests="1" failures="0"`)
}

func BenchmarkWrite(b *testing.B) {
	for _, broken := range []int{2000, 100_000} {
		r := large(100_000, broken, 10, 80)
		for _, format := range Formats {
			b.Run(fmt.Sprintf("%s/%d-broken", format, broken), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if err := Write(io.Discard, format, r, Options{}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
