package wording

import (
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
)

// Step is one line in the chain from an incident's subject to its root causes.
type Step struct {
	*health.Tree
	Parent *health.Tree
	// Depth is 0 directly under the top of the tree.
	Depth int
	// Branch draws the tree up to this line, and Trunk draws it on the lines that continue it.
	Branch, Trunk string
}

// Label names the step's object, and counts those folded into it.
func (s Step) Label(subject *health.Result) string {
	return ObjectNear(s.Result, subject) + andMore(len(s.Like))
}

// Steps flattens the tree under top, and says how many lines it left off.
func Steps(top *health.Tree, limits Limits) (steps []Step, more int) {
	var walk func(parent *health.Tree, depth int, trunk string)
	walk = func(parent *health.Tree, depth int, trunk string) {
		children := parent.Children
		if parent == top {
			children = untold(top, limits)
		}
		for i, child := range children {
			step := Step{Tree: child, Parent: parent, Depth: depth, Branch: trunk + "├ ", Trunk: trunk + "│ "}
			if i == len(children)-1 {
				step.Branch, step.Trunk = trunk+"└ ", trunk+"  "
			}
			if len(steps) < limits.Steps {
				steps = append(steps, step)
			} else {
				more++
			}
			walk(child, depth+1, step.Trunk)
		}
	}
	walk(top, 0, "")
	return steps, more
}

// untold returns the children of top, less the absent objects that its own lines name: there is no more to say of those.
func untold(top *health.Tree, limits Limits) []*health.Tree {
	isAbsent := func(child *health.Tree) bool {
		return child.Result.Status == health.Missing && len(child.Children) == 0
	}
	if !slices.ContainsFunc(top.Children, isAbsent) {
		return top.Children
	}
	reason, message := InChain(top)
	lines := append(Asides(top.Result, limits), Saying(reason, message, limits))
	isUntold := func(r *health.Result) bool {
		return !slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, " "+Name(r.String())+": ") })
	}
	return slices.DeleteFunc(slices.Clone(top.Children), func(child *health.Tree) bool {
		return isAbsent(child) && !isUntold(child.Result) && !slices.ContainsFunc(child.Like, isUntold)
	})
}

// InChain gives an object's reason and message where its causes are drawn below it, and need not be named twice.
func InChain(node *health.Tree) (reason, message string) {
	reason, message = node.Result.AsCause()
	if own := node.Result.OwnMessage; own != "" && len(node.Children) > 0 {
		return "", own
	}
	return reason, message
}

// Subject names the object that heads an incident, and counts those folded into it.
func Subject(incident *health.Incident) string {
	return Name(incident.Subject.String()) + andMore(len(incident.Tree.Like)) + inClusters(incident.Subject, InClusters(incident)...)
}

func andMore(n int) string { return When(n > 0, " and "+Number(n)+" more") }

// Facts sums up an incident: its change, impact and age, and how sure the verdict is.
func Facts(r *health.Report, incident *health.Incident) string {
	subject := incident.Subject
	return Join(", ",
		When(incident.Change != health.Unchanged, string(incident.Change)),
		Impact(incident.Impact),
		Lasted(r.Of(subject), incident.Since),
		When(subject.Policy.ByConvention, ByConvention),
		Finality(subject))
}

// CauseFacts sums up an object in the chain of causes.
func CauseFacts(cause *health.Result) string {
	return Join(", ", When(cause.Policy.ByConvention, ByConvention), When(cause.Terminal, "terminal"))
}

// Affected names the other objects that suffer, or nothing.
func Affected(incident *health.Incident, limits Limits) string {
	return List(incident.Affected, limits.Items, func(r *health.Result) string { return ObjectNear(r, incident.Subject) })
}

// Advice is about the first root cause that has any. A cause that is not unhealthy itself, such as a cordoned node, has
// none, and then it is that of the nearest object that suffers from it. That object also knows best why it needs an absent one.
func Advice(incident *health.Incident) health.Advice {
	nearest := incident.Subject
	for step := incident.Tree; len(step.Children) > 0; step = step.Children[0] {
		if _, ok := step.Result.Advice(); ok && step.Result.Reason != health.ReasonBlocked {
			nearest = step.Result
		}
	}
	for _, cause := range incident.RootCauses {
		if advice, ok := cause.Advice(); ok && cause.Status.Unhealthy() && (cause.Status != health.Missing || nearest.Next == "") {
			return advice
		}
	}
	advice, _ := nearest.Advice()
	return advice
}

// Headline gives "Deployment shop/payments is Degraded".
func Headline(incident *health.Incident) string {
	if incident.Subject.Status != incident.Status && !incident.Subject.Status.Unhealthy() {
		return Object(incident.Subject) + " leaves others " + string(incident.Status)
	}
	if len(incident.Tree.Like) > 0 {
		return Subject(incident) + " are " + string(incident.Subject.Status)
	}
	return Subject(incident) + " is " + string(incident.Subject.Status)
}

// Summary is one line that names the subject and the first root cause.
func Summary(incident *health.Incident, limits Limits) string {
	cause := incident.RootCauses[0]
	reason, message := cause.AsCause()
	return Join(": ", Headline(incident),
		When(cause != incident.Subject, ObjectNear(cause, incident.Subject)), Saying(reason, message, limits))
}

// Story tells a whole incident in plain lines, for the formats that have no layout of their own.
func Story(r *health.Report, incident *health.Incident, limits Limits) []string {
	subject := incident.Subject
	reason, message := InChain(incident.Tree)
	lines := []string{Join(": ", Headline(incident), Saying(reason, message, limits)) + brackets(Facts(r, incident))}
	lines = append(lines, Asides(subject, limits)...)
	steps, more := Steps(incident.Tree, limits)
	for _, step := range steps {
		reason, message := InChain(step.Tree)
		lines = append(lines, step.Branch+Join(": ", step.Label(subject), Saying(reason, message, limits))+brackets(CauseFacts(step.Result)))
		for _, aside := range Asides(step.Result, limits) {
			lines = append(lines, step.Trunk+aside)
		}
	}
	if more > 0 {
		lines = append(lines, "and "+Count(more, "more cause"))
	}
	if len(incident.Affected) > 0 {
		lines = append(lines, "Also affects "+Affected(incident, limits))
	}
	if !incident.Gates {
		lines = append(lines, Join(": ", "Ignored", Excuse(incident.Excuse)))
	}
	if advice := Advice(incident); advice.Next != "" {
		lines = append(lines, "Try next: "+Shorten(advice.Next, limits.Message))
	}
	if place := incident.RootCauses[0].Source; place.File != "" {
		lines = append(lines, "Seen at "+Name(place.String()))
	}
	return lines
}

func brackets(text string) string { return When(text != "", " ("+text+")") }
