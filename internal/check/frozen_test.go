package check_test

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"

	"github.com/condcheck/condcheck/internal/check"
	"github.com/condcheck/condcheck/internal/health"
)

// Users store reports as baselines, and alerts by fingerprint. If these tests fail, fix the code, not the files.
const frozenDump, frozenReport = "testdata/frozen/dump.yaml", "testdata/frozen/report-v1.json"

func TestFingerprintsAndSpecHashesStayAsStored(t *testing.T) {
	var stored struct {
		Resources []struct{ ID, Fingerprint, SpecHash string }
		Incidents []struct{ Fingerprint string }
	}
	if err := json.Unmarshal(must(os.ReadFile(frozenReport)), &stored); err != nil {
		t.Fatal(err)
	}
	r := judge(t, newChecker(t, check.Settings{}), frozenDump)
	if len(r.Results) != len(stored.Resources) || len(r.Incidents) != len(stored.Incidents) {
		t.Fatalf("%d results and %d incidents, and stored are %d and %d", len(r.Results), len(r.Incidents), len(stored.Resources), len(stored.Incidents))
	}
	now := verdicts(r)
	for _, want := range stored.Resources {
		if got := now[want.ID]; got.Fingerprint != want.Fingerprint || got.SpecHash != want.SpecHash {
			t.Errorf("%+v is now %s, %s", want, got.Fingerprint, got.SpecHash)
		}
	}
	incidents := map[string]bool{}
	for _, incident := range r.Incidents {
		incidents[incident.Fingerprint] = true
	}
	for _, want := range stored.Incidents {
		if !incidents[want.Fingerprint] {
			t.Errorf("no incident has the fingerprint %s", want.Fingerprint)
		}
	}
}

func TestAStoredReportStillServesAsBaseline(t *testing.T) {
	plain := must(os.ReadFile(frozenReport))
	// PowerShell's > writes UTF-16.
	wide := []byte{0xff, 0xfe}
	for _, r := range string(plain) {
		wide = append(wide, byte(r), byte(r>>8))
	}
	deployed := write(t, "dump.yaml", bytes.ReplaceAll(must(os.ReadFile(frozenDump)), []byte("2.4.1-hotfx"), []byte("2.4.2")))
	for _, baseline := range []string{frozenReport, write(t, "report.json", wide)} {
		checker := newChecker(t, check.Settings{BaselinePath: baseline})
		if code := judge(t, checker, frozenDump).ExitCode; code != health.ExitPass {
			t.Errorf("%s: the same dump gives exit %d", baseline, code)
		}
		if code := judge(t, checker, deployed).ExitCode; code != health.ExitFailed {
			t.Errorf("%s: a new image that fails gives exit %d", baseline, code)
		}
	}
}
