package wait

import (
	"fmt"
	"io"
	"regexp"
	"time"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report/safetext"
	"github.com/condcheck/condcheck/internal/report/wording"
)

const (
	maxChanges  = 15
	maxWarnings = 10
)

// volatile matches what differs from run to run in a message that says the same: ages, times, request ids, ports,
// and the names made up for pods that were refused.
var volatile = regexp.MustCompile(`\b(\d+(\.\d+)?(ns|µs|ms|s|m|h|d))+\b|\b\d+ (second|minute|hour|day)s?\b|` +
	`\d\d:\d\d:\d\d(\.\d+)?( +\d+)?|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|:\d+->|"[^"]+" is forbidden`)

func gist(text string) string { return volatile.ReplaceAllString(text, "") }

// plainDisplay writes a line for each change, for a log.
type plainDisplay struct {
	out    io.Writer
	settle time.Duration
	// shown holds the gist of each row of the last verdict by its subject's id, and order the subjects.
	shown    map[string]string
	order    []subject
	standing string
	warnings map[string]bool
}

// subject is what must be remembered of a row, without the report that it came from.
type subject struct{ id, name string }

// NewPlainDisplay returns a display that prints changes only.
func NewPlainDisplay(out io.Writer) Display {
	return &plainDisplay{out: out, warnings: map[string]bool{}}
}

func (d *plainDisplay) begin(rules Rules) {
	d.settle = rules.Settle
	d.print(0, fmt.Sprintf("waiting for up to %s, polling every %s", span(rules.Timeout), span(rules.Interval)))
}

func (d *plainDisplay) end() {}

func (d *plainDisplay) show(r round) {
	for _, warning := range r.warnings {
		if key := gist(warning); !d.warnings[key] && len(d.warnings) < maxWarnings {
			d.warnings[key] = true
			d.print(r.end, "the command says: "+warning)
		}
	}
	var now string
	switch r.sight {
	case hopeless:
		return
	case unusable:
		now = "no verdict: " + r.trouble()
	default:
		changes, more := wording.First(d.changes(r.verdict.Report), maxChanges)
		for _, change := range changes {
			d.print(r.end, change)
		}
		if more > 0 {
			d.print(r.end, "and "+wording.Count(more, "more change"))
		}
		now = standing(r, d.settle)
	}
	if gist(now) != d.standing {
		d.standing = gist(now)
		d.print(r.end, now)
	}
}

// changes lists the rows that are new or different, and then the objects that no longer gate.
func (d *plainDisplay) changes(report *health.Report) []string {
	var lines []string
	before, former := d.shown, d.order
	d.shown, d.order = map[string]string{}, nil
	for _, row := range rowsOf(report) {
		id := row.subject.ID
		d.shown[id], d.order = gist(row.text), append(d.order, subject{id, wording.Object(row.subject)})
		if d.shown[id] != before[id] {
			lines = append(lines, wording.Symbol(row.status)+" "+row.text)
		}
	}
	results := map[string]*health.Result{}
	for _, result := range report.Results {
		if _, wasShown := before[result.ID]; wasShown {
			results[result.ID] = result
		}
	}
	for _, subject := range former {
		_, stillShown := d.shown[subject.id]
		switch result := results[subject.id]; {
		case stillShown:
		case result == nil || result.Status == health.Unchecked && !result.Gates:
			lines = append(lines, wording.Symbol(health.Unchecked)+" "+subject.name+" is no longer waited for")
		case !result.Gates:
			lines = append(lines, wording.Symbol(result.Status)+" "+subject.name+" is "+string(result.Status)+
				wording.When(result.Status.Unhealthy(), ", and no longer fails the run"))
		}
	}
	return lines
}

func (d *plainDisplay) print(at time.Duration, text string) {
	fmt.Fprintln(d.out, safetext.Line("["+stopwatch(at)+"] "+text))
}
