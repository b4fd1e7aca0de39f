package look

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/mask"
	"github.com/condcheck/condcheck/internal/report/safetext"
	"github.com/condcheck/condcheck/internal/report/wording"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// Formats are the values of get's -o.
var Formats = []string{"wide", "yaml", "json", "name"}

// Row is one object, and the snapshot that it is from. Result is needed only for a table.
type Row struct {
	Object   *snapshot.Object
	Result   *health.Result
	Snapshot *snapshot.Snapshot
	// Cluster is set only in a fleet.
	Cluster string
}

// Listing is what get shows.
type Listing struct {
	Rows []Row
	// Single is set if one object was asked for by name, so that it is printed without a List around it.
	Single bool
	// OneNamespace leaves the namespace's column out.
	OneNamespace bool
}

// Write prints the objects in one of Formats, or as a table.
func (l Listing) Write(out io.Writer, format string) error {
	switch format {
	case "yaml", "json":
		return l.writeObjects(out, format)
	case "name":
		for _, r := range l.Rows {
			fmt.Fprintln(out, safetext.Line(wording.Join(":", r.Cluster, typedName(r.Object))))
		}
		return nil
	}
	for rest := l.Rows; len(rest) > 0; {
		end := slices.IndexFunc(rest, func(r Row) bool { return r.Object.GroupKind() != rest[0].Object.GroupKind() })
		if end < 0 {
			end = len(rest)
		}
		if len(rest) < len(l.Rows) {
			fmt.Fprintln(out)
		}
		if err := l.writeTable(out, rest[:end], format == "wide"); err != nil {
			return err
		}
		rest = rest[end:]
	}
	return nil
}

func typedName(object *snapshot.Object) string {
	return strings.ToLower(object.GroupKind().String()) + "/" + object.Name
}

func (l Listing) writeTable(out io.Writer, objects []Row, wide bool) error {
	name := func(r row) string { return r.Name }
	if len(objects) < len(l.Rows) {
		name = func(r row) string { return typedName(r.Object) }
	}
	var columns []column
	if objects[0].Result.InFleet {
		columns = append(columns, column{"CLUSTER", func(r row) string { return r.result.Cluster }, false})
	}
	if !l.OneNamespace && objects[0].Object.Namespace != "" {
		columns = append(columns, column{"NAMESPACE", func(r row) string { return r.Namespace }, false})
	}
	columns = slices.Concat(columns, []column{{"NAME", name, false}}, columnsOf(objects[0].Snapshot, objects[0].Object), []column{
		{"HEALTH", func(r row) string { return string(r.result.Status) }, false},
		{"REASON", func(r row) string { return r.result.Reason }, false},
		{"MESSAGE", func(r row) string { return r.result.Message }, true},
	})
	columns = slices.DeleteFunc(columns, func(c column) bool { return c.wide && !wide })
	rows := [][]string{make([]string, len(columns))}
	for i, c := range columns {
		rows[0][i] = c.title
	}
	for _, object := range objects {
		cells := make([]string, len(columns))
		for i, c := range columns {
			cells[i] = cmp.Or(mask.Text(c.cell(row{object.Object, object.Result, object.Snapshot.NowIn(object.Object.Namespace)})), "<none>")
		}
		rows = append(rows, cells)
	}
	return writeRows(out, rows)
}

func writeRows(out io.Writer, rows [][]string) error {
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	for _, cells := range rows {
		for i := range cells {
			cells[i] = safetext.Line(cells[i])
		}
		fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	return table.Flush()
}
