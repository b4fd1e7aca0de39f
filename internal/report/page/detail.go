package page

import (
	"time"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report/wording"
)

// Bounds on one object's evidence, so that it cannot use up the share of all.
const (
	maxDetailed  = 3000
	maxEntries   = 40
	maxEntryText = 1000
	maxLogs      = 6
	detailShare  = 40_000
)

// detail is what the page says about one object beyond its row.
type detail struct {
	Row        int           `json:"row"`
	Message    string        `json:"message,omitempty"`
	Policy     string        `json:"policy,omitempty"`
	Manifest   string        `json:"manifest,omitempty"`
	Asides     []string      `json:"asides,omitempty"`
	Conditions []condition   `json:"conditions,omitempty"`
	Events     []event       `json:"events,omitempty"`
	Logs       []log         `json:"logs,omitempty"`
	NoLog      string        `json:"noLog,omitempty"`
	Excerpt    []excerptLine `json:"excerpt,omitempty"`
}

type condition struct {
	Type     string `json:"type"`
	Status   string `json:"status"`
	Reading  string `json:"reading,omitempty"`
	Polarity string `json:"polarity"`
	Reason   string `json:"reason,omitempty"`
	Message  string `json:"message,omitempty"`
	Since    int64  `json:"since,omitempty"`
}

type event struct {
	Type    string `json:"type"`
	Reason  string `json:"reason"`
	Message string `json:"message"`
	Count   int    `json:"count"`
	Last    int64  `json:"last,omitempty"`
}

type log struct {
	Title  string   `json:"title"`
	Source string   `json:"source"`
	Lines  []string `json:"lines"`
}

type excerptLine struct {
	Line     int    `json:"line"`
	Text     string `json:"text"`
	Deciding bool   `json:"deciding,omitempty"`
}

// detailed orders objects by how likely they are to be opened: each incident's tree, and then the rest.
func detailed(t *table) []*health.Result {
	var results []*health.Result
	seen := map[int]bool{}
	add := func(row int) {
		if r := t.results[row]; !seen[row] && len(results) < maxDetailed && (r.Status != health.Unchecked || r.Blame != nil || len(r.Notes) > 0) {
			seen[row] = true
			results = append(results, r)
		}
	}
	var walk func(n node)
	walk = func(n node) {
		add(n.Row)
		for _, child := range n.Children {
			walk(child)
		}
	}
	for _, incident := range t.Incidents {
		walk(incident.Tree)
		add(incident.Causes[0])
	}
	for row := range t.results {
		add(row)
	}
	return results
}

func newDetail(t *table, r *health.Result, omitLogs bool) detail {
	limits := wording.Limits{Message: maxEntryText, Items: maxEntries}
	evidence := t.report.Details.Evidence(r)
	d := detail{
		Row: t.rowOf[r], Policy: shown(r.Policy.Name, maxName),
		Asides: fit(wording.Asides(r, limits), detailShare, func(line string) string { return shown(line, maxMessage) }).Items,
		Conditions: fit(evidence.Conditions, detailShare, func(c health.Condition) condition {
			return condition{
				shown(c.Type, maxName), shown(c.Status, maxName), wording.Reading(c), wording.Polarity(c.Polarity),
				shown(c.Reason, maxName), shown(c.Message, maxEntryText), unix(c.Since),
			}
		}).Items,
		Events: fit(last(evidence.Events), detailShare, func(e health.Event) event {
			return event{shown(e.Type, maxName), shown(e.Reason, maxName), shown(e.Message, maxEntryText), e.Count, unix(e.Last)}
		}).Items,
	}
	if reason, message := r.AsCause(); len(message) > t.messageLimit {
		d.Message = shown(wording.Message(reason, message, wording.LimitsFor(true)), maxMessage)
	}
	if r.Manifest != nil {
		d.Manifest = shown(r.Manifest.String(), maxName)
	}
	// The page gets forwarded, so it quotes the dump and the logs only of objects that need looking into.
	if !r.Status.Unhealthy() && r.Blame == nil {
		return d
	}
	d.Excerpt = fit(evidence.Excerpt, detailShare, func(l health.ExcerptLine) excerptLine {
		return excerptLine{l.Line, shown(l.Text, maxEntryText), l.Deciding}
	}).Items
	d.NoLog = shown(evidence.NoLog, maxEntryText)
	if omitLogs && len(evidence.Logs) > 0 {
		d.NoLog = "--no-logs left it out"
	} else if !omitLogs {
		logs, _ := wording.First(wording.DistinctLogs(evidence.Logs), maxLogs)
		for _, l := range logs {
			d.Logs = append(d.Logs, newLog(l))
		}
	}
	return d
}

func newLog(from health.Log) log {
	l := log{Title: shown(wording.LogTitle(from), maxName), Source: shown(from.Source.Path(), maxName), Lines: []string{}}
	for _, line := range last(from.Lines) {
		l.Lines = append(l.Lines, shown(wording.LogLine(line), maxEntryText))
	}
	return l
}

func last[T any](items []T) []T { return items[max(0, len(items)-maxEntries):] }

// unix gives 0 for no time.
func unix(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.Unix()
}
