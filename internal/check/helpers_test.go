package check_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/condcheck/condcheck/internal/check"
	"github.com/condcheck/condcheck/internal/config"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report"
)

const (
	snapshots = "../../testdata/snapshots/"
	shop      = snapshots + "shop/"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newChecker(t testing.TB, settings check.Settings) *check.Checker {
	t.Helper()
	if settings.Config == nil {
		settings.Config = &config.Config{}
	}
	checker, err := check.New(t.Context(), settings)
	if err != nil {
		t.Fatal(err)
	}
	return checker
}

func judge(t testing.TB, checker *check.Checker, paths ...string) *health.Report {
	t.Helper()
	outcome, err := checker.Check(t.Context(), paths)
	if err != nil {
		t.Fatal(err)
	}
	return outcome.Report
}

func write(t testing.TB, name string, content []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func render(t testing.TB, format report.Format, r *health.Report, options report.Options) string {
	t.Helper()
	var out bytes.Buffer
	if err := report.Write(&out, format, r, options); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// verdict is all that is said about an object, but for where it stands in the input.
type verdict struct {
	Status                              health.Status
	Reason, Message, Fingerprint, Roots string
	SpecHash                            string
	Gates                               bool
	Excuse                              health.Excuse
}

func verdicts(r *health.Report) map[string]verdict {
	byID := map[string]verdict{}
	for _, result := range r.Results {
		var roots []string
		for _, root := range result.RootCauses {
			roots = append(roots, root.ID)
		}
		byID[result.ID] = verdict{
			result.Status, result.Reason, result.Message, result.Fingerprint, strings.Join(roots, " "),
			result.SpecHash, result.Gates, result.Excuse,
		}
	}
	return byID
}
