package policies_test

import (
	"strings"
	"testing"

	"github.com/condcheck/condcheck/internal/fixture"
)

// A string template spells out an undefined value, and its rule holds all the same.
func TestNoMessageQuotesAnUndefinedValue(t *testing.T) {
	eachSample(t, func(t *testing.T, runner *fixture.Runner, s *sample) {
		_, report, err := runner.Judge(t.Context(), &s.Case)
		if err != nil {
			t.Fatalf("%s: %v", s, err)
		}
		for _, result := range report.Results {
			var messages []string
			for _, finding := range result.Findings {
				messages = append(messages, finding.Message)
			}
			for _, note := range result.Notes {
				messages = append(messages, note.Message)
			}
			if all := strings.Join(messages, "; "); strings.Contains(all, "<undefined>") {
				t.Errorf("%s: %s: %s", s, result.Ref, all)
			}
		}
	})
}
