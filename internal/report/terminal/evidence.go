package terminal

import (
	"fmt"
	"strconv"
	"time"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report/wording"
)

func (v *view) excerpt(r *health.Result, lines []health.ExcerptLine) {
	if len(lines) == 0 {
		return
	}
	v.heading("In the dump", v.file(r.Source))
	digits := 0
	for _, line := range lines {
		digits = max(digits, len(strconv.Itoa(line.Line)))
	}
	for _, line := range lines {
		mark, s := " ", plain
		if line.Deciding {
			mark, s = ">", bold
		}
		v.verbatim(fmt.Sprintf("%s %*s │ ", mark, digits, wording.When(line.Line > 0, strconv.Itoa(line.Line))), s, line.Text)
	}
}

func (v *view) conditions(conditions []health.Condition) {
	if len(conditions) == 0 {
		return
	}
	v.heading("Conditions")
	for _, c := range conditions {
		mark := styled(faint, "·")
		switch wording.Reading(c) {
		case "good":
			mark = styled(boldGreen, "✓")
		case "bad":
			mark = styled(boldRed, "✗")
		}
		v.item(mark, styled(plain, c.Type+"="+c.Status), apart(faint, wording.Join(", ",
			wording.Polarity(c.Polarity), wording.Lasted(v.report, c.Since), wording.When(c.Line > 0, "line "+strconv.Itoa(c.Line)))))
		if saying := wording.Saying(c.Reason, c.Message, v.limits); saying != "" {
			v.paragraph(indent, indent, styled(plain, saying))
		}
	}
}

func (v *view) events(events []health.Event, of ...span) {
	if len(events) == 0 {
		return
	}
	v.heading("Events", of...)
	for _, event := range events {
		s := faint
		if event.Type == "Warning" {
			s = boldYellow
		}
		v.item(styled(s, event.Type), styled(plain, wording.Saying(event.Reason, event.Message, v.limits)),
			apart(faint, wording.Join(", ", wording.When(event.Count > 1, wording.Count(event.Count, "time")), v.before(event.Last))))
	}
}

// before places a moment relative to the snapshot.
func (v *view) before(moment time.Time) string {
	switch {
	case moment.IsZero():
		return ""
	case v.report.CapturedAt.Before(moment):
		return wording.Time(moment)
	default:
		return wording.Duration(v.report.CapturedAt.Sub(moment)) + " before the dump"
	}
}

func (v *view) logs(logs []health.Log, of ...span) {
	for _, log := range wording.DistinctLogs(logs) {
		v.heading(wording.LogTitle(log), append(of, v.file(log.Source))...)
		for _, line := range log.Lines {
			v.verbatim("  │ ", plain, wording.LogLine(line))
		}
	}
}
