package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report/safetext"
)

// jsonExplanation is an object as the JSON report has it, with the evidence beside it.
type jsonExplanation struct {
	*jsonResource
	CapturedAt *string         `json:"capturedAt"`
	Checks     []string        `json:"checks"`
	Meaning    string          `json:"meaning,omitempty"`
	Next       string          `json:"next,omitempty"`
	Conditions []jsonCondition `json:"conditions"`
	Events     []jsonEvent     `json:"events"`
	Logs       []jsonLog       `json:"logs"`
	// Causes explain RootCauses in the same form.
	Causes  []*jsonExplanation `json:"causes,omitempty"`
	Related *jsonTree          `json:"related,omitempty"`
}

type jsonCondition struct {
	Type     string          `json:"type"`
	Status   string          `json:"status"`
	Reason   string          `json:"reason"`
	Message  string          `json:"message"`
	Since    *string         `json:"since"`
	Polarity health.Polarity `json:"polarity"`
}

type jsonEvent struct {
	Type    string  `json:"type"`
	Reason  string  `json:"reason"`
	Message string  `json:"message"`
	Count   int     `json:"count"`
	First   *string `json:"first"`
	Last    *string `json:"last"`
}

type jsonLog struct {
	Container string     `json:"container"`
	Previous  bool       `json:"previous"`
	Source    jsonSource `json:"source"`
	Lines     []string   `json:"lines"`
}

type jsonTree struct {
	jsonCause
	Like     []string    `json:"like,omitempty"`
	Children []*jsonTree `json:"children,omitempty"`
}

// ExplainJSON is Explain for programs.
func ExplainJSON(w io.Writer, r *health.Report, result *health.Result, related *health.Tree, opts Options) error {
	explanation := newJSONExplanation(r, result, opts)
	explanation.Related = newJSONTree(related)
	for _, cause := range result.RootCauses {
		explanation.Causes = append(explanation.Causes, newJSONExplanation(r, cause, opts))
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(explanation); err != nil {
		return err
	}
	_, err := fmt.Fprintf(w, "%s", safetext.JSON(text.Bytes()))
	return err
}

func newJSONExplanation(r *health.Report, result *health.Result, opts Options) *jsonExplanation {
	evidence := r.Details.Evidence(result)
	if opts.OmitLogs {
		evidence.Logs = nil
	}
	advice, _ := result.Advice()
	return &jsonExplanation{
		jsonResource: newJSONResource(result), CapturedAt: jsonTime(r.CapturedAt), Meaning: advice.Meaning, Next: advice.Next,
		Checks: each(result.Checks, func(check *health.Policy) string { return check.Name }),
		Conditions: each(evidence.Conditions, func(c health.Condition) jsonCondition {
			return jsonCondition{c.Type, c.Status, c.Reason, c.Message, jsonTime(c.Since), c.Polarity}
		}),
		Events: each(evidence.Events, func(e health.Event) jsonEvent {
			return jsonEvent{e.Type, e.Reason, e.Message, e.Count, jsonTime(e.First), jsonTime(e.Last)}
		}),
		Logs: each(evidence.Logs, func(l health.Log) jsonLog { return jsonLog{l.Container, l.Previous, newJSONSource(l.Source), l.Lines} }),
	}
}

func newJSONTree(tree *health.Tree) *jsonTree {
	return &jsonTree{
		newJSONCause(tree.Result), each(tree.Like, func(like *health.Result) string { return like.ReportID() }), each(tree.Children, newJSONTree),
	}
}
