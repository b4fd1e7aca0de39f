package page

import (
	"slices"
	"strconv"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/report/wording"
)

// table holds every object and incident. Objects are stored by column, which compresses best.
type table struct {
	Texts []string `json:"texts"`
	// Columns hold positions in Texts, by field and then by row. Like Lines, each is a step from the one before.
	Columns   map[string][]int `json:"columns"`
	Lines     []int            `json:"lines"`
	Incidents []incident       `json:"incidents"`

	report       *health.Report
	messageLimit int
	maxRows      int
	results      []*health.Result
	rowOf        map[*health.Result]int
	textAt       map[string]int
	anchors      map[string]int
}

// incident names objects by row, and texts by position.
type incident struct {
	Anchor    string `json:"anchor"`
	Status    int    `json:"status"`
	Impact    int    `json:"impact,omitempty"`
	Change    int    `json:"change,omitempty"`
	Lasted    int    `json:"lasted,omitempty"`
	Excuse    int    `json:"excuse,omitempty"`
	Meaning   int    `json:"meaning,omitempty"`
	Next      int    `json:"next,omitempty"`
	Since     int64  `json:"since,omitempty"`
	Gates     bool   `json:"gates,omitempty"`
	Tree      node   `json:"tree"`
	Causes    []int  `json:"causes"`
	Resources []int  `json:"resources"`
	Affected  []int  `json:"affected,omitempty"`
	// Elsewhere is the root cause in each other cluster that has the same incident.
	Elsewhere []int `json:"elsewhere,omitempty"`
}

type node struct {
	Row int `json:"row"`
	// Own is what the object says where its causes are drawn below it, if that differs from its message.
	Own      string `json:"own,omitempty"`
	Like     int    `json:"like,omitempty"`
	Children []node `json:"children,omitempty"`
	More     int    `json:"more,omitempty"`
}

const (
	maxChildren = 50
	anchorChars = 12
)

// newTable adds the objects of incidents first, and then the others worst first, so that a cut takes the least important.
func newTable(r *health.Report, messageLimit, maxRows int) *table {
	t := &table{
		Texts: []string{""}, Incidents: []incident{}, report: r, messageLimit: messageLimit, maxRows: maxRows,
		rowOf: make(map[*health.Result]int, len(r.Results)), textAt: map[string]int{"": 0}, anchors: map[string]int{},
	}
	for _, from := range wording.Entries(r) {
		if len(t.results) >= maxRows || len(t.Incidents) >= maxRows {
			break
		}
		t.Incidents = append(t.Incidents, t.incident(from))
	}
	rest := slices.Clone(r.Results)
	slices.SortStableFunc(rest, func(a, b *health.Result) int { return b.Status.Severity() - a.Status.Severity() })
	t.rows(rest)
	t.fillColumns()
	return t
}

func (t *table) text(text string, limit int) int {
	text = shown(text, limit)
	at, known := t.textAt[text]
	if !known {
		at = len(t.Texts)
		t.textAt[text] = at
		t.Texts = append(t.Texts, text)
	}
	return at
}

func (t *table) row(r *health.Result) int {
	row, known := t.rowOf[r]
	if !known {
		row = len(t.results)
		t.rowOf[r] = row
		t.results = append(t.results, r)
	}
	return row
}

// rows leaves out the objects that there is no room for.
func (t *table) rows(results []*health.Result) []int {
	rows := []int{}
	for _, r := range results {
		if _, known := t.rowOf[r]; known || len(t.results) < t.maxRows {
			rows = append(rows, t.row(r))
		}
	}
	return rows
}

func (t *table) incident(from *health.Incident) incident {
	advice := wording.Advice(from)
	tree := t.node(from.Tree)
	t.row(from.RootCauses[0])
	resources := from.Resources
	var elsewhere []*health.Result
	for _, other := range from.Elsewhere {
		resources, elsewhere = slices.Concat(resources, other.Resources), append(elsewhere, other.RootCauses[0])
	}
	return incident{
		Since: unix(from.Since), Elsewhere: t.rows(elsewhere),
		Anchor: t.anchor(from.Fingerprint), Status: t.text(string(from.Status), maxName), Gates: from.Gates,
		Impact: t.text(wording.Impact(from.Impact), maxName), Change: t.text(string(from.Change), maxName),
		Lasted: t.text(wording.Lasted(t.report.Of(from.Subject), from.Since), maxName), Excuse: t.text(wording.Excuse(from.Excuse), maxMessage),
		Meaning: t.text(advice.Meaning, maxMessage), Next: t.text(advice.Next, maxMessage),
		Tree: tree, Causes: t.rows(from.RootCauses), Affected: t.rows(from.Affected), Resources: t.rows(resources),
	}
}

// anchor comes from the fingerprint, so that a link also works in the next run's report.
func (t *table) anchor(fingerprint string) string {
	anchor := fingerprint[:min(len(fingerprint), anchorChars)]
	t.anchors[anchor]++
	if n := t.anchors[anchor]; n > 1 {
		return anchor + "-" + strconv.Itoa(n)
	}
	return anchor
}

func (t *table) node(from *health.Tree) node {
	n := node{Row: t.row(from.Result), Like: len(from.Like)}
	for _, child := range from.Children {
		if len(n.Children) == maxChildren || len(t.results) >= t.maxRows {
			break
		}
		n.Children = append(n.Children, t.node(child))
	}
	if len(n.Children) > 0 {
		n.Own = shown(from.Result.OwnMessage, t.messageLimit)
	}
	n.More = len(from.Children) - len(n.Children)
	return n
}

func (t *table) fillColumns() {
	filteredOut := map[*health.Result]bool{}
	for _, r := range t.results {
		filteredOut[r] = true
	}
	for _, r := range t.report.Results {
		delete(filteredOut, r)
	}
	t.Columns = map[string][]int{}
	column := func(name string, limit int, value func(*health.Result) string) {
		cells := make([]int, len(t.results))
		for row, r := range t.results {
			cells[row] = t.text(value(r), limit)
		}
		t.Columns[name] = steps(cells)
	}
	column("status", maxName, func(r *health.Result) string { return string(r.Status) })
	column("group", maxName, func(r *health.Result) string { return r.GroupKind().Group })
	column("kind", maxName, func(r *health.Result) string { return r.Kind })
	column("cluster", maxName, func(r *health.Result) string { return r.Cluster })
	column("namespace", maxName, func(r *health.Result) string { return r.Namespace })
	column("change", maxName, func(r *health.Result) string { return string(r.Change) })
	column("gates", maxName, func(r *health.Result) string { return wording.When(r.Gates, "yes") })
	column("terminal", maxName, wording.Finality)
	column("byConvention", maxName, func(r *health.Result) string { return wording.When(r.Policy.ByConvention, "yes") })
	column("filteredOut", maxName, func(r *health.Result) string { return wording.When(filteredOut[r], "yes") })
	column("excuse", maxName, func(r *health.Result) string { return wording.Excuse(r.Excuse) })
	column("lasted", maxName, func(r *health.Result) string { return wording.Lasted(t.report.Of(r), r.Since) })
	column("file", maxName, func(r *health.Result) string { return r.Source.Path() })
	column("name", maxName, func(r *health.Result) string { return r.Name })
	column("reason", maxName, func(r *health.Result) string { reason, _ := r.AsCause(); return reason })
	column("message", t.messageLimit, func(r *health.Result) string {
		reason, message := r.AsCause()
		return wording.Message(reason, message, wording.LimitsFor(true))
	})
	t.Lines = make([]int, len(t.results))
	for row, r := range t.results {
		t.Lines[row] = r.Source.Line
	}
	t.Lines = steps(t.Lines)
}

// steps replaces each number by its distance from the one before, so that a rising run compresses to almost nothing.
func steps(numbers []int) []int {
	for i := len(numbers) - 1; i > 0; i-- {
		numbers[i] -= numbers[i-1]
	}
	return numbers
}
