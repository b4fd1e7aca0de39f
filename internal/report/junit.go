package report

import (
	"bufio"
	"cmp"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report/safetext"
	"github.com/condcheck/condcheck/internal/report/wording"
)

const (
	// junitMaxBytes stays under GitLab's 30 MB.
	junitMaxBytes   = 25_000_000
	junitMaxBody    = 16_000
	junitMaxMessage = 1000
	// junitOwnSuite holds the cases about the run itself. No namespace can have this name.
	junitOwnSuite = "(condcheck)"
)

// writeJUnit gives a case to each problem, each incident and each other object that has a verdict.
// A case is named after its object alone, so that its history continues when it starts to fail.
func writeJUnit(out *bufio.Writer, r *health.Report, opts Options) {
	doc := newJUnitDocument()
	left := map[junitOutcome]int{}
	add := func(outcome junitOutcome, build func() junitCase) {
		if doc.bytes > junitMaxBytes {
			left[outcome]++
			return
		}
		doc.add(outcome, build())
	}
	for _, problem := range wording.Problems(r) {
		outcome := junitError
		if problem.Allowed {
			outcome = junitSkipped
		}
		add(outcome, func() junitCase { return problemCase(problem) })
	}
	told := map[*health.Result]bool{}
	for _, incident := range r.Incidents {
		outcome := junitSkipped
		if incident.Gates {
			outcome = junitFailure
		}
		add(outcome, func() junitCase { return incidentCase(r, incident, opts) })
		for _, result := range incident.Resources {
			// A waived object shows as skipped also where it shares a cause with one that gates.
			told[result] = told[result] || !incident.Gates || result.Excuse.Reason != health.Waived
		}
	}
	for _, result := range r.Results {
		if outcome, listed := outcomeOf(result); listed && !told[result] {
			add(outcome, func() junitCase { return objectCase(result) })
		}
	}
	closeJUnit(doc, r, left)
	doc.write(out)
}

func outcomeOf(r *health.Result) (outcome junitOutcome, listed bool) {
	switch {
	case r.Gates:
		return junitFailure, true
	case r.Status.Unhealthy():
		return junitSkipped, true
	case r.Status == health.Unchecked && len(r.Notes) > 0:
		return junitSkipped, true
	default:
		// An object without a verdict has not passed a test.
		return junitPassed, r.Status != health.Unchecked
	}
}

// closeJUnit states a cut, and sees that there is a case: Jenkins aborts on a report with none.
func closeJUnit(doc *junitDocument, r *health.Report, left map[junitOutcome]int) {
	own := junitCase{suite: junitOwnSuite, class: "condcheck"}
	if len(left) > 0 {
		failed := left[junitFailure] + left[junitError]
		own.name = "cases beyond the size limit"
		own.message = "Left out: " + wording.Number(failed) + " failed, " + wording.Number(left[junitSkipped]) + " skipped and " +
			wording.Number(left[junitPassed]) + " passed. The JSON report has all."
		own.body = own.message
		if failed > 0 {
			doc.add(junitFailure, own)
		} else {
			doc.add(junitSkipped, own)
		}
	}
	if len(doc.suites) == 0 {
		own.name, own.body = "verdict", wording.Verdict(r)+"  "+wording.Outcome(r)
		doc.add(junitPassed, own)
	}
	// A filter alone adds no case, so that the history of a lone cluster keeps its names.
	if lines := clusterLines(r); len(lines) > len(wording.Filtered(r)) {
		doc.add(junitPassed, junitCase{suite: junitOwnSuite, class: "condcheck", name: "cluster", body: strings.Join(lines, "\n")})
	}
}

func problemCase(problem health.Problem) junitCase {
	text := safetext.Line(wording.Problem(problem, wording.LimitsFor(false)))
	return junitCase{
		suite: junitOwnSuite, class: "condcheck.input", name: wording.Join(": ", wording.ProblemTitle(problem.Type), wording.Name(problem.Source.Path())),
		kind: string(problem.Type), message: text, body: text,
	}
}

func caseFor(r *health.Result) junitCase {
	suite := cmp.Or(wording.Name(r.Namespace), "(cluster)")
	if r.InFleet {
		cluster := wording.Name(r.Cluster)
		return junitCase{suite: cluster, class: cluster + "." + suite + "." + wording.Name(r.Kind), name: wording.Object(r), kind: string(r.Status)}
	}
	return junitCase{suite: suite, class: suite + "." + wording.Name(r.Kind), name: wording.Object(r), kind: string(r.Status)}
}

func incidentCase(r *health.Report, incident *health.Incident, opts Options) junitCase {
	c := caseFor(incident.Subject)
	c.kind, c.body = string(incident.Status), story(r, incident, opts, junitMaxBody)
	c.message = wording.Join(": ", wording.When(!incident.Gates, wording.Excuse(incident.Excuse)), wording.Summary(incident, wording.LimitsFor(false)))
	if manifest := incident.Subject.Manifest; manifest != nil {
		c.body += "\n" + safetext.Line("Defined at "+manifest.String())
	}
	return c
}

func objectCase(r *health.Result) junitCase {
	c := caseFor(r)
	limits := wording.LimitsFor(false)
	lines := wording.Asides(r, limits)
	if r.Status != health.Healthy || r.Gates {
		c.message = wording.Join(": ", wording.Excuse(r.Excuse), string(r.Status), wording.Saying(r.Reason, r.Message, limits))
		lines = append([]string{c.message}, lines...)
	}
	c.body = wording.Join("\n", each(lines, safetext.Line)...)
	return c
}
