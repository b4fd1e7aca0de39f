package terminal

import (
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report/wording"
)

const (
	indent     = "    "
	badgeWidth = len("x Progressing ")
)

// badge is a status in a column of its own.
func badge(status health.Status, s style) span {
	return span{style: s, text: wording.Symbol(status) + " " + string(status), whole: true, pad: badgeWidth}
}

// varied picks limit incidents, taking from each cause in turn so that a common one cannot hide the others. The order stays.
func varied(incidents []*health.Incident, limit int) (picked, left []*health.Incident) {
	if len(incidents) <= limit {
		return incidents, nil
	}
	turns, order := make([]int, len(incidents)), make([]int, len(incidents))
	seen := map[[2]string]int{}
	for i, incident := range incidents {
		reason, _ := incident.RootCauses[0].AsCause()
		cause := [2]string{incident.RootCauses[0].Kind, reason}
		turns[i], order[i] = seen[cause], i
		seen[cause]++
		if !incident.Gates {
			turns[i] += len(incidents)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return turns[a] - turns[b] })
	slices.Sort(order[:limit])
	for n, i := range order {
		if n < limit {
			picked = append(picked, incidents[i])
		} else {
			left = append(left, incidents[i])
		}
	}
	return picked, left
}

func (v *view) incident(incident *health.Incident) {
	subject := incident.Subject
	facts := apart(plain, wording.Facts(v.report, incident))
	if subject.Terminal {
		facts.style = red
		facts.text = v.fitted(facts.text, wording.Finality(subject), badgeWidth+1+columnsOf(wording.Subject(incident))+2)
	}
	v.paragraph("", indent, badge(incident.Status, styleOf(incident.Status)), styled(bold, wording.Subject(incident)), facts,
		apart(cyan, wording.When(!incident.Gates, "("+wording.Join(": ", "ignored", wording.Excuse(incident.Excuse))+")")))
	v.paragraph(indent, indent, append(v.saying(incident.Tree), v.place(subject.Source))...)
	v.asides(subject, indent)
	if subject.Manifest != nil && subject.Manifest.File != subject.Source.File {
		v.paragraph(indent, indent, styled(faint, "defined at "+subject.Manifest.String()))
	}
	v.causes(incident)
	if v.verbose {
		v.sufferers(incident)
		if advice := wording.Advice(incident); advice.Next != "" {
			v.paragraph(indent, indent, styled(cyan, "try next:"), styled(plain, advice.Next))
		}
	} else if len(incident.Affected) > 0 {
		v.paragraph(indent, indent, styled(faint, "also affects "+wording.Affected(incident, v.limits)))
	}
}

// fitted leaves the meaning of "terminal" unsaid where that keeps the facts on their first line.
func (v *view) fitted(facts, meaning string, column int) string {
	short := strings.Replace(facts, meaning, "terminal", 1)
	if room := v.width - column; !v.verbose && columnsOf(facts) > room && columnsOf(short) <= room {
		return short
	}
	return facts
}

// saying gives an object's reason and message. The reason of a root cause stands out.
func (v *view) saying(node *health.Tree) []span {
	r := node.Result
	reason, message := wording.InChain(node)
	message = wording.Message(reason, message, v.limits)
	s := plain
	if len(node.Children) == 0 {
		s = styleOf(r.Status)
		if !r.Status.Unhealthy() {
			s = bold
		}
	}
	return []span{styled(s, wording.Name(reason)+wording.When(reason != "" && message != "", ":")), styled(plain, message)}
}

func (v *view) asides(r *health.Result, prefix string) {
	for _, aside := range wording.Asides(r, v.limits) {
		v.paragraph(prefix, prefix+"  ", styled(plain, aside))
	}
}

func (v *view) causes(incident *health.Incident) {
	steps, more := wording.Steps(incident.Tree, v.limits)
	for _, step := range steps {
		isRoot := len(step.Children) == 0
		spans := append([]span{styled(plain, step.Label(incident.Subject)+":")}, v.saying(step.Tree)...)
		// An owner that reports its child's failure has already quoted it.
		if reason := step.Result.Reason; !isRoot && !v.verbose && reason == step.Parent.Result.Reason && reason != health.ReasonBlocked {
			spans = []span{spans[0], styled(plain, wording.Name(reason))}
		}
		if facts := wording.CauseFacts(step.Result); facts != "" {
			spans = append(spans, styled(red, "("+facts+")"))
		}
		// An absent object's source is the line above it, which requires it.
		if v.verbose || (isRoot && step.Result.Status != health.Missing) {
			spans = append(spans, v.place(step.Result.Source))
		}
		v.paragraph(indent+step.Branch, indent+step.Trunk, spans...)
		v.asides(step.Result, indent+step.Trunk)
	}
	if more > 0 {
		v.paragraph(indent, indent, styled(faint, "and "+wording.Count(more, "more cause")+listAll))
	}
}

// sufferers lists the objects of an incident that have no line in its tree.
func (v *view) sufferers(incident *health.Incident) {
	shown := map[*health.Result]bool{incident.Subject: true}
	steps, _ := wording.Steps(incident.Tree, v.limits)
	for _, step := range steps {
		shown[step.Result] = true
	}
	for _, r := range incident.Resources {
		if !shown[r] {
			v.paragraph(indent, indent+"  ", styled(faint, "also"), styled(plain, wording.ObjectNear(r, incident.Subject)+":"),
				styled(plain, wording.Saying(r.Reason, r.Message, v.limits)), v.place(r.Source))
			v.asides(r, indent+"  ")
		}
	}
}

// excused gives one line to an incident that the user has accepted.
func (v *view) excused(incident *health.Incident) {
	reason, _ := incident.RootCauses[0].AsCause()
	v.paragraph("", indent, badge(incident.Status, faint), styled(plain, wording.Join(": ", wording.Subject(incident), wording.Name(reason))),
		apart(cyan, "("+wording.Excuse(incident.Excuse)+")"))
}
