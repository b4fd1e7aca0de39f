package check_test

import (
	"encoding/base64"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/condcheck/condcheck/internal/check"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report"
)

// captures holds the shop cluster in every shape that kubectl gives. It is not part of the repository.
const captures = "../../../shared/cases/shop/after"

// refusals gives the problem that each capture must have, by the first pattern that matches. Others must have none.
var refusals = []struct {
	pattern string
	want    health.ProblemType
}{
	{"empty", health.Incomplete}, {"empty/*", health.Empty}, {"not-dumps", health.Empty}, {"not-dumps/*", health.Unreadable},
	{"partial/events-*", health.Empty}, {"single/configmap-*", health.Empty}, {"single/secret.yaml", health.Empty},
	{"raw", health.Incomplete}, {"raw/*-error.*", health.Incomplete}, {"raw/*-continue.*", health.Incomplete},
	{"stderr", health.Incomplete}, {"stderr/forbidden-*", health.Incomplete}, {"stderr/unknown-*", health.Incomplete},
	{"stderr/notfound.yaml", health.NotFound},
}

func TestEveryShapeOfTheShopAgrees(t *testing.T) {
	if _, err := os.Stat(captures); err != nil {
		t.Skip("the captures are not here")
	}
	t.Chdir(captures)
	checker := newChecker(t, check.Settings{})
	whole := verdicts(judge(t, checker, "all.yaml"))
	for _, name := range slices.Concat(must(filepath.Glob("*")), must(filepath.Glob("*/*"))) {
		name = filepath.ToSlash(name)
		t.Run(name, func(t *testing.T) {
			outcome := must(checker.Check(t.Context(), []string{name}))
			wantRefusal(t, name, outcome.Report)
			wantNoLeak(t, outcome)
			for id, got := range verdicts(outcome.Report) {
				if !agrees(name, id, got, whole) {
					t.Errorf("%s is %+v, and in all.yaml %+v", id, got, whole[id])
				}
			}
		})
	}
}

func TestABundleServesAsTheBaselineOfADump(t *testing.T) {
	if _, err := os.Stat(captures); err != nil {
		t.Skip("the captures are not here")
	}
	checker := newChecker(t, check.Settings{BaselinePath: captures + "/support-bundle.tar.gz"})
	if code := judge(t, checker, captures+"/all.yaml").ExitCode; code != health.ExitPass {
		t.Errorf("exit code %d", code)
	}
}

func agrees(capture, id string, got verdict, whole map[string]verdict) bool {
	want, known := whole[id]
	switch {
	case strings.HasPrefix(capture, "all"):
		return got == want
	case !known:
		// A bundle holds more kinds, and a plain watch does not say that wishlist was deleted.
		return capture == "support-bundle.tar.gz" && !got.Gates || strings.HasPrefix(capture, "watch") && id == "Deployment.apps/shop/wishlist"
	case got.Status == health.Progressing && want.Reason == health.ReasonBlocked:
		// Without its cause, an object that is blocked merely waits.
		return got.Gates
	case strings.HasPrefix(id, "Service/") && got.Status != want.Status && !strings.Contains(capture, "bundle"):
		// A Service's health is in its pods and endpoints, and their absence from a dump proves nothing.
		return !got.Status.Unhealthy()
	default:
		return got.Status == want.Status && got.Gates == want.Gates
	}
}

func wantRefusal(t *testing.T, name string, r *health.Report) {
	t.Helper()
	for _, refusal := range refusals {
		if must(path.Match(refusal.pattern, name)) {
			if r.ExitCode != health.ExitError || !slices.ContainsFunc(r.Problems, func(p health.Problem) bool { return p.Type == refusal.want }) {
				t.Errorf("exit code %d with %v, want a problem of type %s", r.ExitCode, r.Problems, refusal.want)
			}
			return
		}
	}
	if len(r.Problems) > 0 || len(r.Results) == 0 {
		t.Errorf("%d results, and the problems %v", len(r.Results), r.Problems)
	}
}

// wantNoLeak also looks at the evidence itself, since the HTML report packs it.
func wantNoLeak(t *testing.T, outcome *check.Run) {
	t.Helper()
	const canary = "CANARY-SECRET-VALUE"
	r, texts := outcome.Report, map[string]string{}
	for _, format := range report.Formats {
		texts[string(format)] = render(t, format, r, report.Options{Verbose: true})
	}
	for _, result := range r.Results {
		if texts[result.ID] = fmt.Sprint(r.Details.Evidence(result)); strings.HasPrefix(result.Name, "phantom-") {
			t.Errorf("%s is no object", result.ID)
		}
	}
	for where, text := range texts {
		if strings.Contains(text, canary) || strings.Contains(text, base64.RawStdEncoding.EncodeToString([]byte(canary))) {
			t.Errorf("the Secret's value is in %s", where)
		}
	}
}

func TestTheShopsSecretIsInNoReport(t *testing.T) {
	wantNoLeak(t, must(newChecker(t, check.Settings{}).Check(t.Context(), []string{shop + "after.yaml"})))
}
