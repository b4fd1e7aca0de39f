package terminal

import (
	"bufio"
	"cmp"
	"strconv"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report/wording"
)

// maxRelated bounds the tree of related objects without --verbose.
const maxRelated = 40

// Explain says why result got its verdict. related is the tree of objects around it, and may be nil.
func Explain(out *bufio.Writer, r *health.Report, result *health.Result, related *health.Tree, opts Options) {
	v := newView(out, r, opts)
	// The whole message is what explain is asked for.
	v.limits.Message = wording.LimitsFor(true).Message
	evidence := r.Details.Evidence(result)
	v.judgement(result)
	v.findings(result)
	v.excerpt(result, evidence.Excerpt)
	v.conditions(evidence.Conditions)
	v.related(result, related)
	v.events(evidence.Events)
	if !opts.OmitLogs {
		v.logs(evidence.Logs)
	}
	v.rootCauses(result, opts)
	v.advice(result)
	v.gap = true
	v.nameFolder()
	v.problems()
}

func (v *view) heading(title string, more ...span) {
	v.gap = true
	v.paragraph("", "  ", append([]span{styled(bold, title)}, more...)...)
}

func (v *view) item(spans ...span) { v.paragraph("  ", indent, spans...) }

func (v *view) judgement(r *health.Result) {
	v.paragraph("", indent, badge(r.Status, styleOf(r.Status)), styled(bold, wording.Object(r)),
		apart(plain, wording.Join(", ", wording.Impact(r.Impact), wording.Lasted(v.report, r.Since), wording.Finality(r))))
	v.gap = true
	v.field("Gate", gating(r))
	v.field("Baseline", string(r.Change))
	v.field("Policy", wording.Join(", ", r.Policy.Name, r.Policy.File, wording.When(r.Policy.ByConvention, wording.ByConvention)))
	v.field("Rule", r.Policy.Description)
	var checks []string
	for _, check := range r.Checks {
		checks = append(checks, check.Name)
	}
	v.field("Checks", wording.Join(", ", checks...))
	v.field("Object", wording.Join(", ", r.APIVersion, wording.When(r.Generation > 0, "generation "+strconv.FormatInt(r.Generation, 10))))
	if r.Manifest != nil {
		v.field("Manifest", r.Manifest.String())
	}
	if !v.report.CapturedAt.IsZero() {
		v.field("As of", wording.Time(v.report.CapturedAt)+wording.When(v.report.ClockSource == health.ClockInferred, ", the newest time in the dump"))
	}
}

func (v *view) field(label, text string) {
	const column = "          "
	if text != "" {
		v.paragraph("", column, span{style: faint, text: label, whole: true, pad: len(column) - 1}, styled(plain, text))
	}
}

func gating(r *health.Result) string {
	switch {
	case r.Gates:
		return "keeps the run from passing"
	case r.Excuse.Reason != "":
		return "does not fail the run, " + wording.Excuse(r.Excuse)
	default:
		return "passes"
	}
}

func (v *view) findings(r *health.Result) {
	v.heading("Findings")
	for i, f := range r.Findings {
		v.item(styled(styleOf(f.Status), wording.Symbol(f.Status)+" "+string(f.Status)),
			span{text: wording.Saying(f.Reason, f.Message, v.limits), apart: true})
		details := wording.Join(", ", wording.When(i == 0 && len(r.Findings) > 1, "decides"), wording.When(f.Terminal, "terminal"),
			wording.When(i > 0, wording.Lasted(v.report, f.Since)),
			wording.When(f.StuckAfter > 0 && f.Status == health.Progressing, "stuck after "+wording.Duration(f.StuckAfter)),
			wording.FieldPath(f.Path), wording.When(i == 0, v.place(r.Source).text))
		if details != "" {
			v.paragraph(indent, indent, styled(faint, details))
		}
	}
	for _, note := range r.Notes {
		v.item(styled(cyan, "note:"), styled(plain, wording.Saying(note.Reason, note.Message, v.limits)), apart(faint, wording.FieldPath(note.Path)))
	}
	if r.Blame != nil {
		v.item(styled(cyan, "blocks other objects:"), styled(plain, wording.Saying(r.Blame.Reason, r.Blame.Message, v.limits)))
	}
}

func (v *view) related(result *health.Result, top *health.Tree) {
	if top == nil || (top.Result == result && len(top.Children) == 0) {
		return
	}
	v.heading("Related objects")
	all, _ := wording.Steps(top, wording.LimitsFor(true))
	more := 0
	for i, step := range append([]wording.Step{{Tree: top}}, all...) {
		r := step.Result
		if i >= maxRelated && r != result && !v.verbose {
			more++
			continue
		}
		reason, _ := r.AsCause()
		name := styled(plain, step.Label(result))
		if r == result {
			name.style = bold
		}
		v.paragraph("  "+step.Branch, "  "+step.Trunk+"  ", styled(styleOf(r.Status), wording.Symbol(r.Status)), name,
			apart(faint, wording.Join(", ", string(r.Status), wording.When(r.Status.Unhealthy() || r.Blame != nil, reason), wording.Excuse(r.Excuse))),
			apart(cyan, wording.When(r == result, "← this one")))
	}
	v.cut(more, "related object")
}

// rootCauses shows the first cause's Events and log too, since that is where the answer usually is.
func (v *view) rootCauses(result *health.Result, opts Options) {
	causes, more := bounded(v, foldAlike(result.RootCauses), v.limits.Items)
	if len(causes) == 0 {
		return
	}
	v.heading("Root cause" + wording.When(len(causes) > 1, "s"))
	for _, cause := range causes {
		spans := append([]span{styled(plain, wording.Step{Tree: cause}.Label(result)+":")}, v.saying(cause)...)
		v.item(append(spans, v.place(cause.Result.Source))...)
	}
	v.cut(more, "root cause")
	evidence := v.report.Details.Evidence(causes[0].Result)
	of := apart(faint, wording.ObjectNear(causes[0].Result, result))
	v.events(evidence.Events, of)
	if !opts.OmitLogs {
		v.logs(evidence.Logs, of)
	}
}

func foldAlike(results []*health.Result) []*health.Tree {
	var nodes []*health.Tree
	first := map[[3]string]*health.Tree{}
	for _, r := range results {
		reason, message := r.AsCause()
		key := [3]string{r.Fingerprint, reason, message}
		if node := first[key]; node != nil {
			node.Like = append(node.Like, r)
		} else {
			first[key] = &health.Tree{Result: r}
			nodes = append(nodes, first[key])
		}
	}
	return nodes
}

func (v *view) advice(result *health.Result) {
	causes, _ := wording.First(result.RootCauses, v.limits.Items)
	told := map[string]bool{health.ReasonBlocked: len(causes) > 0}
	for _, r := range append([]*health.Result{result}, causes...) {
		advice, ok := r.Advice()
		if !ok || told[r.Reason] {
			continue
		}
		told[r.Reason] = true
		v.heading("About " + cmp.Or(r.Reason, string(r.Status)))
		if advice.Meaning != "" {
			v.paragraph("  ", "  ", styled(plain, advice.Meaning))
		}
		if advice.Next != "" {
			v.paragraph("  ", "  ", styled(cyan, "Try next:"), styled(plain, advice.Next))
		}
	}
}
