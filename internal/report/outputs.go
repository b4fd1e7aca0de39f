package report

import (
	"bufio"
	"fmt"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report/safetext"
	"github.com/condcheck/condcheck/internal/report/wording"
)

// writeOutputs writes the verdict as the outputs of a GitHub Actions step. That file has no escapes, so each value
// must keep to its line.
func writeOutputs(out *bufio.Writer, r *health.Report) {
	const mostProblems = 10
	fmt.Fprintf(out, "status=%s\nexit-code=%d\n", overallStatus(r), r.ExitCode)
	counts := r.Summary()
	for _, status := range health.Statuses {
		fmt.Fprintf(out, "%s=%d\n", strings.ToLower(string(status)), counts[status])
	}
	var texts []string
	problems, more := wording.First(wording.Problems(r), mostProblems)
	for _, problem := range problems {
		texts = append(texts, wording.Problem(problem, wording.LimitsFor(false)))
	}
	if more > 0 {
		texts = append(texts, fmt.Sprintf("and %d more", more))
	}
	fmt.Fprintf(out, "problems=%s\n", safetext.Line(strings.Join(texts, "; ")))
}
