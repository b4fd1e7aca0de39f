package report

import (
	"regexp"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/condcheck/condcheck/internal/health"
)

func TestOutputsAgreeWithTheJSONReport(t *testing.T) {
	form := regexp.MustCompile(`^status=(\w+)\nexit-code=(\d)\nmissing=(\d+)\ndegraded=(\d+)\nunknown=(\d+)\nprogressing=(\d+)\n` +
		`suspended=(\d+)\nhealthy=(\d+)\nunchecked=(\d+)\nproblems=[^\r\n]*\n$`)
	for _, r := range []*health.Report{failing(), unreadable(), hostile()} {
		text, full := render(t, GitHubOutput, r, Options{}), gjson.Parse(render(t, JSON, r, Options{}))
		got := form.FindStringSubmatch(text)
		if got == nil || got[1] != full.Get("status").Str || got[2] != full.Get("exitCode").Raw {
			t.Fatalf("got:\n%s", text)
		}
		for i, status := range health.Statuses {
			if want := full.Get("summary." + string(status)).Int(); gjson.Parse(got[3+i]).Int() != want {
				t.Errorf("%s is %s, want %d", status, got[3+i], want)
			}
		}
	}
}

func TestSARIFHasACategoryOnlyIfAsked(t *testing.T) {
	for category, want := range map[string]string{"": "", "deploy/east": "deploy/east/", `a "b" \c/`: `a "b" \c/`} {
		details := gjson.Get(render(t, SARIF, failing(), Options{SARIFCategory: category}), "runs.0.automationDetails")
		if details.Get("id").Str != want || details.Exists() != (want != "") {
			t.Errorf("%q: got %s", category, details.Raw)
		}
	}
}
