package wording

import (
	"math"
	"strings"
	"time"

	"github.com/condcheck/condcheck/internal/health"
)

// Limits bound how much is said.
type Limits struct {
	// Message is the most bytes of one message.
	Message int
	// Items is the most entries of a list within a line, and the most further findings of an object.
	Items int
	// Steps is the most lines in a tree of causes.
	Steps int
	// Screen asks for less about the run as a whole, so that incidents stay in sight on a terminal.
	Screen bool
}

// LimitsFor gives the usual limits, or none.
func LimitsFor(verbose bool) Limits {
	if verbose {
		return Limits{Message: math.MaxInt, Items: math.MaxInt, Steps: math.MaxInt}
	}
	return Limits{Message: 800, Items: 6, Steps: 25}
}

// Name bounds a name, kind or reason. The bound is above what the API server accepts.
func Name(name string) string { return Shorten(name, 400) }

// Object gives "Deployment shop/payments", and in a fleet "Deployment shop/payments in paris".
func Object(r *health.Result) string { return Name(r.String()) + inClusters(r, r.Cluster) }

// ObjectNear leaves out the cluster, and a namespace that the reader has just seen on another object.
func ObjectNear(r, other *health.Result) string {
	if r.Namespace == other.Namespace {
		return Name(r.Kind + " " + r.Name)
	}
	return Name(r.String())
}

// Saying gives "Reason: message", without repeating a reason that the message starts with.
func Saying(reason, message string, limits Limits) string {
	return Join(": ", Name(reason), Message(reason, message, limits))
}

// Message gives a message to print after its reason.
func Message(reason, message string, limits Limits) string {
	if message == reason {
		return ""
	}
	return Shorten(strings.TrimSpace(strings.TrimPrefix(message, reason+": ")), limits.Message)
}

// Lasted says how long a state has lasted by the snapshot's clock, or nothing if that is not known.
func Lasted(r *health.Report, since time.Time) string {
	age := r.CapturedAt.Sub(since)
	switch {
	case since.IsZero() || r.CapturedAt.IsZero() || age < time.Second:
		return ""
	case r.ClockSource == health.ClockInferred:
		return "for at least " + Duration(age)
	default:
		return "for " + Duration(age)
	}
}

// Finality marks a failure that ends a wait, and is empty for any other.
func Finality(r *health.Result) string {
	if r.Reason == health.ReasonPastDeadline {
		return When(r.Terminal, "terminal: past its deadline")
	}
	return When(r.Terminal, "terminal: waiting will not help")
}

// ByConvention marks a verdict from the fallback.
const ByConvention = "judged by convention"

// When returns text if the condition holds.
func When(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// Impact gives "down", "partly serving" or nothing.
func Impact(impact health.Impact) string {
	if impact == health.Partial {
		return "partly serving"
	}
	return string(impact)
}

// Excuse says why something unhealthy does not gate.
func Excuse(excuse health.Excuse) string {
	detail := Shorten(excuse.Detail, 400)
	switch excuse.Reason {
	case health.InBaseline:
		return "already in the baseline"
	case health.NotInFailOn:
		return "not in --fail-on"
	case health.NotExpected:
		return "not among the expected objects"
	default:
		return Join(": ", string(excuse.Reason), detail)
	}
}

// OtherFailures returns the findings beside the deciding one that are failures, or as bad as it is.
func OtherFailures(r *health.Result) []health.Finding {
	if len(r.Findings) < 2 {
		return nil
	}
	type words struct{ reason, message string }
	seen := map[words]bool{{r.Reason, r.Message}: true}
	var others []health.Finding
	for _, f := range r.Findings[1:] {
		if f.Status.Unhealthy() && (f.Status.Failed() || f.Status == r.Status) && !seen[words{f.Reason, f.Message}] {
			seen[words{f.Reason, f.Message}] = true
			others = append(others, f)
		}
	}
	return others
}

// Asides gives a line for each further failure and each note of an object.
func Asides(r *health.Result, limits Limits) []string {
	var lines []string
	failures, moreFailures := First(OtherFailures(r), max(limits.Items, limits.Steps))
	for _, f := range failures {
		lines = append(lines, Saying(f.Reason, f.Message, limits)+When(f.Terminal && !r.Terminal, " (terminal)"))
	}
	if moreFailures > 0 {
		lines = append(lines, "and "+Count(moreFailures, "more finding"))
	}
	changes, moreChanges := First(r.SpecChanges, limits.Items)
	for _, change := range changes {
		lines = append(lines, "changed since the baseline: "+Shorten(change, limits.Message))
	}
	if moreChanges > 0 {
		lines = append(lines, "and "+Count(moreChanges, "more change"))
	}
	notes, moreNotes := First(r.Notes, limits.Items)
	for _, note := range notes {
		lines = append(lines, "note: "+Saying(note.Reason, note.Message, limits))
	}
	if moreNotes > 0 {
		lines = append(lines, "and "+Count(moreNotes, "more note"))
	}
	return lines
}

// Problem gives a problem's place and cause.
func Problem(p health.Problem, limits Limits) string {
	return Join(": ", Name(p.Source.String()), Shorten(p.Message, max(limits.Message, 2000))) + When(p.Allowed, " (allowed)")
}

// Problems puts the problems that stop the run before those that are allowed, so that no cut hides them.
func Problems(r *health.Report) []health.Problem {
	var stopping, allowed []health.Problem
	for _, problem := range r.Problems {
		if problem.Allowed {
			allowed = append(allowed, problem)
		} else {
			stopping = append(stopping, problem)
		}
	}
	return append(stopping, allowed...)
}
