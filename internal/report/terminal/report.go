// Package terminal writes the text report and the output of `condcheck explain`.
package terminal

import (
	"bufio"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report/wording"
)

// Options are those of package report that concern text.
type Options struct {
	Color    bool
	Width    int
	Verbose  bool
	OmitLogs bool
}

// What is shown without --verbose.
const (
	maxIncidents     = 50
	maxIncidentLines = 400
	maxExcused       = 10
	maxNotes         = 8
	maxNotices       = 10
	maxProblems      = 20
)

const listAll = "; --verbose lists all"

// view is one report on its way to the printer.
type view struct {
	printer
	report  *health.Report
	verbose bool
	limits  wording.Limits
	// folder is left off the sources, and named at the end if that happened.
	folder     string
	folderUsed bool
}

func newView(out *bufio.Writer, r *health.Report, opts Options) *view {
	v := &view{printer: printer{out: out, color: opts.Color}, report: r, verbose: opts.Verbose, limits: wording.LimitsFor(opts.Verbose)}
	if opts.Width > 0 {
		v.width, v.limits.Screen = max(opts.Width, minWidth), true
	}
	if !opts.Verbose && (v.width > 0 || len(r.Coverage.Bundles) > 0) {
		v.folder = sharedFolder(r)
	}
	return v
}

// Report writes the text report. The verdict and any problems come last, where a long log is read first.
func Report(out *bufio.Writer, r *health.Report, opts Options) {
	v := newView(out, r, opts)
	v.clusters()
	v.incidents()
	v.gap = true
	if v.verbose {
		v.superseded()
	}
	v.notes()
	v.gap = v.gap || v.width == 0 || v.verbose
	v.remarks()
	v.problems()
	v.verdict()
}

// bounded returns what to show of items, and how many that leaves out.
func bounded[T any](v *view, items []T, limit int) (shown []T, more int) {
	if v.verbose {
		return items, 0
	}
	return wording.First(items, limit)
}

func (v *view) cut(more int, noun string) {
	if more > 0 {
		v.paragraph("", "  ", styled(faint, wording.Count(more, "more "+noun)+" not shown"+listAll))
	}
}

func (v *view) incidents() {
	var full, brief []*health.Incident
	for _, incident := range wording.Entries(v.report) {
		// With --fail-on none, the incidents are still what the reader came for.
		if incident.Gates || incident.Excuse.Reason == health.NotInFailOn || v.verbose {
			full = append(full, incident)
		} else {
			brief = append(brief, incident)
		}
	}
	var left []*health.Incident
	if !v.verbose {
		full, left = varied(full, maxIncidents)
	}
	for i, incident := range full {
		if !v.verbose && v.lines > maxIncidentLines {
			left = append(left, full[i:]...)
			break
		}
		v.incident(incident)
	}
	if len(left) > 0 {
		v.paragraph("", "  ", styled(bold, wording.LeftOut(left)+listAll))
	}
	v.gap = true
	shown, more := bounded(v, brief, maxExcused)
	for _, incident := range shown {
		v.excused(incident)
	}
	v.cut(more, "ignored incident")
}

func (v *view) superseded() {
	for _, result := range v.report.Results {
		if result.Excuse.Reason == health.Superseded {
			v.paragraph("", indent, badge(result.Status, faint), styled(plain, wording.Object(result)+":"),
				styled(plain, wording.Saying(result.Reason, result.Message, v.limits)),
				apart(cyan, wording.Excuse(result.Excuse)), v.place(result.Source))
		}
	}
}

func (v *view) notes() {
	shown, more := bounded(v, wording.LooseNotes(v.report), maxNotes)
	for _, note := range shown {
		v.paragraph("", indent, styled(cyan, "Note:"), styled(bold, note.Label()+":"), styled(plain, wording.Saying(note.Reason, note.Message, v.limits)))
	}
	v.cut(more, "note")
}

func (v *view) remarks() {
	for _, remark := range wording.Remarks(v.report, v.limits) {
		v.paragraph("", indent, append([]span{styled(faint, remark.Label+":")}, phrases(remark.Text)...)...)
	}
	v.nameFolder()
	notices, more := bounded(v, v.report.Notices, maxNotices)
	for _, notice := range notices {
		v.paragraph("", indent, styled(boldYellow, "Notice:"), styled(plain, wording.Shorten(notice, v.limits.Message)))
	}
	v.cut(more, "notice")
}

func (v *view) problems() {
	problems, more := bounded(v, wording.Problems(v.report), maxProblems)
	for _, problem := range problems {
		label := styled(boldRed, "Problem:")
		if problem.Allowed {
			label.style = boldYellow
		}
		v.paragraph("", indent, label, styled(plain, wording.Problem(problem, v.limits)))
	}
	v.cut(more, "problem")
}

func (v *view) verdict() {
	s := styleOfExit(v.report.ExitCode)
	word := wording.Verdict(v.report)
	outcome := phrases(wording.Outcome(v.report))
	outcome[0].apart = true
	v.paragraph("", strings.Repeat(" ", len(word)+2), append([]span{styled(s, word)}, outcome...)...)
}

// phrases makes a list wrap at its commas.
func phrases(list string) []span {
	var spans []span
	for part := range strings.SplitAfterSeq(list, ", ") {
		spans = append(spans, span{text: part, whole: true})
	}
	return spans
}
