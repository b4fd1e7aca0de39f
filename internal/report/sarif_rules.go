package report

import (
	"cmp"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report/safetext"
	"github.com/condcheck/condcheck/internal/report/wording"
)

// GitHub refuses a file with a longer rule name or description.
const (
	sarifMaxRuleName    = 255
	sarifMaxDescription = 1024
)

type sarifDriver struct {
	Name    string      `json:"name"`
	Version string      `json:"version,omitempty"`
	Rules   []sarifRule `json:"rules"`
}

type sarifRule struct {
	ID         string    `json:"id"`
	Name       string    `json:"name"`
	Short      sarifText `json:"shortDescription"`
	Full       sarifText `json:"fullDescription"`
	Help       sarifText `json:"help"`
	Properties struct {
		Tags []string `json:"tags"`
	} `json:"properties"`
}

// sarifRules collects the rules that results use.
type sarifRules struct {
	list  []sarifRule
	index map[string]int
	// bytes is about what the list will take in the file.
	bytes int
}

// forSubject returns the index of the rule for an object's kind and reason.
func (rules *sarifRules) forSubject(r *health.Result) int {
	reason, _ := r.AsCause()
	reason = cmp.Or(reason, string(r.Status))
	id := ruleName(r.GroupKind().String() + "/" + reason)
	if i, known := rules.index[id]; known {
		return i
	}
	advice := r.Policy.Advice[reason]
	if reason == r.Reason {
		advice, _ = r.ReasonAdvice()
	}
	title := r.Kind + ": " + reason
	help := wording.Join("\n\n", advice.Meaning, wording.When(advice.Next != "", "Try next: "+advice.Next),
		wording.Join(": ", wording.When(r.Policy.Name != "", "Policy "+r.Policy.Name), r.Policy.Description),
		wording.Join("\n", r.Policy.References...))
	return rules.add(id, title, cmp.Or(advice.Meaning, r.Policy.Description, title), cmp.Or(help, title))
}

func (rules *sarifRules) forProblem(kind health.ProblemType) int {
	id := "condcheck/" + string(kind)
	if i, known := rules.index[id]; known {
		return i
	}
	const meaning = "Part of the input could not be judged, so the run says nothing about the health of that part."
	return rules.add(id, wording.ProblemTitle(kind), meaning, meaning+"\n\nTry next: Fix what the message names, and run the check again.")
}

func (rules *sarifRules) add(id, title, description, help string) int {
	rule := sarifRule{
		ID: id, Name: id, Short: sarifText{ruleName(title)},
		Full: sarifText{wording.Shorten(description, sarifMaxDescription)}, Help: sarifText{wording.Shorten(help, sarifMaxMessage)},
	}
	rule.Properties.Tags = []string{"kubernetes", "reliability"}
	if rules.index == nil {
		rules.index = map[string]int{}
	}
	rules.index[id] = len(rules.list)
	rules.list = append(rules.list, rule)
	rules.bytes += 2*len(id) + len(rule.Short.Text) + len(rule.Full.Text) + len(rule.Help.Text)
	return rules.index[id]
}

func ruleName(text string) string { return wording.Shorten(safetext.Line(text), sarifMaxRuleName) }
