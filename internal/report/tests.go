package report

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report/safetext"
)

// WriteTests writes the results of `condcheck test` as JUnit, or else as text.
func WriteTests(w io.Writer, format Format, results []health.TestResult, opts Options) error {
	out := bufio.NewWriter(w)
	if format == JUnit {
		writeTestsAsJUnit(out, results)
	} else {
		writeTestsAsText(out, results, opts.Verbose)
	}
	return out.Flush()
}

func testFaults(result *health.TestResult) []string {
	if err := cmp.Or(result.Broken, result.Err); err != nil {
		return strings.Split(err.Error(), "\n")
	}
	return result.Differences
}

// writeTestsAsText leaves what is broken to standard error.
func writeTestsAsText(out *bufio.Writer, results []health.TestResult, verbose bool) {
	line := func(format string, args ...any) {
		_, _ = fmt.Fprintln(out, safetext.Line(fmt.Sprintf(format, args...)))
	}
	passed, failed := 0, 0
	for _, result := range results {
		switch faults := testFaults(&result); {
		case result.Broken != nil:
		case len(faults) > 0:
			failed++
			line("FAIL %s: %s: %s", result.Source, result.Name, strings.Join(faults, "; "))
		default:
			passed++
			if verbose && len(result.Timeline) > 0 {
				line("ok   %s: %s", result.Source, result.Name)
			}
		}
		if verbose {
			for _, change := range result.Timeline {
				_, _ = fmt.Fprintln(out, "     "+safetext.Line(change))
			}
		}
	}
	if passed+failed > 0 {
		line("%d passed, %d failed", passed, failed)
	}
}

func writeTestsAsJUnit(out *bufio.Writer, results []health.TestResult) {
	doc := newJUnitDocument()
	for _, result := range results {
		suite, faults := cmp.Or(filepath.ToSlash(result.Source.File), junitOwnSuite), testFaults(&result)
		c := junitCase{suite: suite, class: suite, name: result.Name, message: strings.Join(faults, "; ")}
		c.body = strings.Join(each(append(faults, result.Timeline...), safetext.Line), "\n")
		switch result.ExitCode() {
		case health.ExitError:
			c.kind = "Broken"
			doc.add(junitError, c)
		case health.ExitFailed:
			c.kind, c.body = "WrongVerdict", safetext.Line(result.Source.String())+"\n"+c.body
			doc.add(junitFailure, c)
		default:
			doc.add(junitPassed, c)
		}
	}
	doc.write(out)
}
