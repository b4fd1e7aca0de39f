// Package terminal writes the text report and the output of `condcheck explain`.
package terminal

import (
	"bufio"
	"fmt"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report/safetext"
)

// Options are those of package report that concern text.
type Options struct {
	Color    bool
	Width    int
	Verbose  bool
	OmitLogs bool
}

// Report writes the text report.
func Report(out *bufio.Writer, r *health.Report, _ Options) {
	for _, incident := range r.Incidents {
		tree(out, incident.Tree, "")
	}
	for _, problem := range r.Problems {
		fmt.Fprintln(out, safetext.Line(problem.String()))
	}
	fmt.Fprintln(out, []string{"PASSED", "FAILED", "ERROR", "PENDING"}[r.ExitCode], r.Summary())
}

// Explain says why result got its verdict.
func Explain(out *bufio.Writer, _ *health.Report, result *health.Result, related *health.Node, _ Options) {
	tree(out, &health.Node{Result: result}, "")
	tree(out, related, "  ")
}

func tree(out *bufio.Writer, node *health.Node, indent string) {
	if node == nil {
		return
	}
	r := node.Result
	reason, message := r.AsCause()
	fmt.Fprintln(out, safetext.Line(fmt.Sprintf("%s%s %s: %s: %s (%s)", indent, r.Status, r.Ref, reason, message, r.Source)))
	for _, child := range node.Children {
		tree(out, child, indent+"    ")
	}
}
