package report

import (
	"bufio"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report/wording"
)

const (
	// markdownCommentBytes fits a pull-request comment, which takes 65,536 characters.
	markdownCommentBytes = 65_000
	// markdownSummaryBytes fits a job summary, which is dropped whole above 1 MiB.
	markdownSummaryBytes = 1_000_000
	// markdownReserve is room for the headings and for stating each cut.
	markdownReserve = 10_000
	markdownMaxCell = 160
)

var markdownMarks = [...]string{health.ExitPass: "✅", health.ExitFailed: "❌", health.ExitError: "⚠️", health.ExitPending: "⏳"}

// markdownPage is a document with a bound on its size.
type markdownPage struct {
	out  *bufio.Writer
	room int
}

func writeMarkdown(out *bufio.Writer, r *health.Report, opts Options) {
	page := &markdownPage{out: out, room: markdownCommentBytes - markdownReserve}
	if opts.Verbose {
		page.room = markdownSummaryBytes - markdownReserve
	}
	limits := wording.LimitsFor(opts.Verbose)
	page.write("## " + markdownMarks[r.ExitCode] + " condcheck: " + wording.Verdict(r) + "\n\n")
	entries := wording.Entries(r)
	page.write(wording.When(len(r.Incidents) > 0, "**"+wording.Count(len(r.Incidents), "incident")+".** ") + "Objects: " + wording.Outcome(r) + ".\n")
	page.clusters(r)
	page.problems(r, limits)
	page.table(r, entries)
	remarks := markdownRemarks(r, limits)
	page.details(entries, limits, page.room*4/5)
	if len(remarks) > 0 {
		page.write("\n### About this snapshot\n\n")
		shown := page.fill(len(remarks), page.room, func(i int) string { return remarks[i] })
		page.cut(len(remarks)-shown, "more line")
	}
}

func (page *markdownPage) write(text string) { _, _ = page.out.WriteString(text) }

// fill writes the first of n pieces that fit into share bytes, and returns how many that was.
func (page *markdownPage) fill(n, share int, piece func(int) string) int {
	for i := range n {
		text := piece(i)
		if len(text) > share {
			return i
		}
		share -= len(text)
		page.room -= len(text)
		page.write(text)
	}
	return n
}

func (page *markdownPage) cut(more int, noun string) {
	if more > 0 {
		page.write("\n_" + wording.Count(more, noun) + " not shown, to fit GitHub's size limit. The JSON report has all._\n")
	}
}

func (page *markdownPage) problems(r *health.Report, limits wording.Limits) {
	problems := wording.Problems(r)
	if len(problems) == 0 {
		return
	}
	page.write("\n### Problems\n\n")
	shown := page.fill(len(problems), page.room/3, func(i int) string {
		return "- **" + wording.ProblemTitle(problems[i].Type) + ":** " + code(wording.Problem(problems[i], limits)) + "\n"
	})
	page.cut(len(problems)-shown, "more problem")
}

func (page *markdownPage) clusters(r *health.Report) {
	rows := wording.ClusterRows(r)
	if len(rows) == 0 {
		return
	}
	page.write("\n| Cluster | Verdict | Incidents | Objects |\n|---|---|---|---|\n")
	shown := page.fill(len(rows), page.room/3, func(i int) string {
		row := rows[i]
		return "| " + code(row.Name) + " | " + markdownMarks[row.ExitCode] + "&nbsp;" + row.Verdict + " | " + row.Incidents + " | " + row.Outcome + " |\n"
	})
	page.cut(len(rows)-shown, "more cluster")
}

func (page *markdownPage) table(r *health.Report, entries []*health.Incident) {
	if len(entries) == 0 {
		return
	}
	page.write("\n| Status | Object | Root cause | State |\n|---|---|---|---|\n")
	limits := wording.Limits{Message: markdownMaxCell}
	shown := page.fill(len(entries), page.room/2, func(i int) string {
		incident := entries[i]
		cause := incident.RootCauses[0]
		reason, message := cause.AsCause()
		causeCell := wording.Join("<br>", wording.When(cause != incident.Subject, code(wording.ObjectNear(cause, incident.Subject))),
			code(wording.Saying(reason, message, limits)))
		state := wording.Join(", ", wording.Facts(r, incident), wording.When(!incident.Gates, "ignored: "+wording.Excuse(health.Excuse{Reason: incident.Excuse.Reason})))
		return "| " + wording.Symbol(incident.Status) + "&nbsp;" + string(incident.Status) + " | " + code(wording.Subject(incident)) +
			" | " + causeCell + " | " + inert(state) + " |\n"
	})
	page.cut(len(entries)-shown, "more incident")
}

func (page *markdownPage) details(entries []*health.Incident, limits wording.Limits, share int) {
	shown := page.fill(len(entries), share, func(i int) string { return markdownDetail(entries[i], limits) })
	if more := len(entries) - shown; more > 0 {
		page.write("\n_The detail of " + wording.Count(more, "incident") + " is not shown, to fit GitHub's size limit._\n")
	}
}

// markdownDetail is one HTML block, without an empty line, so that nothing in it is read as Markdown.
func markdownDetail(incident *health.Incident, limits wording.Limits) string {
	subject := incident.Subject
	lines := []string{"", "<details><summary>" + wording.Symbol(incident.Status) + " " + code(wording.Subject(incident)) + "</summary>"}
	steps, more := wording.Steps(incident.Tree, limits)
	tree := "<ul>" + markdownCause(wording.Subject(incident), incident.Tree, limits)
	depth := -1
	for _, step := range steps {
		if step.Depth > depth {
			tree += "<ul>"
		} else {
			tree += "</li>" + strings.Repeat("</ul></li>", depth-step.Depth)
		}
		depth = step.Depth
		tree += markdownCause(step.Label(subject), step.Tree, limits)
	}
	lines = append(lines, tree+"</li>"+strings.Repeat("</ul></li>", depth+1)+"</ul>")
	paragraph := func(label, text string) {
		if text != "" {
			lines = append(lines, "<p><b>"+label+":</b> "+text+"</p>")
		}
	}
	paragraph("Not shown", wording.When(more > 0, wording.Count(more, "more cause")))
	paragraph("Also affects", code(wording.Affected(incident, limits)))
	paragraph("Ignored", wording.When(!incident.Gates, code(wording.Excuse(incident.Excuse))))
	if subject.Manifest != nil {
		paragraph("Defined at", code(wording.Name(subject.Manifest.String())))
	}
	advice := wording.Advice(incident)
	paragraph("What it means", prose(advice.Meaning))
	paragraph("Try next", prose(advice.Next))
	return strings.Join(append(lines, "</details>", ""), "\n")
}

// markdownCause opens a list item.
func markdownCause(label string, node *health.Tree, limits wording.Limits) string {
	r := node.Result
	reason, message := wording.InChain(node)
	head := "<li><b>" + code(label) + "</b>" + wording.When(r.Terminal, " ("+wording.Finality(r)+")") +
		wording.When(r.Source.File != "", " at "+code(wording.Name(r.Source.String())))
	lines := append([]string{wording.Saying(reason, message, limits)}, wording.Asides(r, limits)...)
	return wording.Join("<br>", append([]string{head}, each(lines, code)...)...)
}

func markdownRemarks(r *health.Report, limits wording.Limits) []string {
	remarks := append(wording.Remarks(r, limits), wording.NoticesAndNotes(r, limits, limits.Steps)...)
	return each(remarks, func(remark wording.Remark) string { return "- **" + remark.Label + ":** " + code(remark.Text) + "\n" })
}
