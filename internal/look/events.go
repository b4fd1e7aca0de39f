package look

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
	"github.com/condcheck/condcheck/internal/mask"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// EventQuery narrows the Events of a snapshot. Its zero value admits all.
type EventQuery struct {
	Namespaces []string
	// For is KIND/NAME. It takes in what the object owns.
	For string
	// Types are Normal and Warning, in any letter case.
	Types []string
	// Names and Selector apply to the Events themselves, not to what they are about.
	Names    []string
	Selector labels.Selector
}

// Events gives the Events that match, oldest first, and says why for each cluster that has none.
func Events(clusters []Cluster, query EventQuery) (rows []Row, absences []error) {
	last := map[*snapshot.Object]time.Time{}
	for _, cluster := range clusters {
		events, err := eventsIn(cluster.Snapshot, query)
		if err != nil {
			absences = append(absences, cluster.named(err))
		}
		for _, event := range events {
			rows, last[event] = append(rows, Row{Object: event, Snapshot: cluster.Snapshot, Cluster: cluster.Name}), snapshot.DecodeEvent(event).Last
		}
	}
	slices.SortStableFunc(rows, func(a, b Row) int {
		return cmp.Or(last[a.Object].Compare(last[b.Object]), cmp.Compare(a.Object.Name, b.Object.Name))
	})
	return rows, absences
}

func eventsIn(snap *snapshot.Snapshot, query EventQuery) ([]*snapshot.Object, error) {
	concerned, err := query.concerned(snap)
	if err != nil {
		return nil, err
	}
	events := slices.DeleteFunc(slices.Clone(snap.AllEvents()), func(object *snapshot.Object) bool {
		ofType := func(name string) bool { return strings.EqualFold(name, snapshot.DecodeEvent(object).Type) }
		return !concerned(object) || len(query.Types) > 0 && !slices.ContainsFunc(query.Types, ofType) ||
			len(query.Names) > 0 && !slices.Contains(query.Names, object.Name) || query.Selector != nil && !object.Matches(query.Selector)
	})
	if len(snap.AllEvents()) == 0 {
		return nil, WhyNone(snap, kindname.Parse("events"), strings.Join(query.Namespaces, ","))
	}
	if len(events) == 0 {
		return nil, Absence{Message: "no Event matches; a cluster keeps them for about an hour", Proven: len(query.Names) == 0}
	}
	return events, nil
}

func (q EventQuery) concerned(snap *snapshot.Snapshot) (func(event *snapshot.Object) bool, error) {
	inNamespace := func(event *snapshot.Object) bool {
		return len(q.Namespaces) == 0 || slices.Contains(q.Namespaces, event.Namespace)
	}
	if q.For == "" {
		return inNamespace, nil
	}
	top, err := findOne(snap, q.For, q.Namespaces)
	if err != nil {
		// Events outlive their object.
		kind, name, _ := strings.Cut(q.For, "/")
		named := func(event *snapshot.Object) bool {
			return event.Regarding.Name == name && kindname.Parse(kind).Matches(event.Regarding.GroupKind()) && inNamespace(event)
		}
		if _, absent := err.(Absence); absent && slices.ContainsFunc(snap.AllEvents(), named) { //nolint:errorlint // findOne does not wrap.
			return named, nil
		}
		return nil, err
	}
	type name struct{ kind, namespace, name string }
	members, owners := map[name]bool{}, map[name]bool{}
	for _, member := range family(snap, top) {
		members[name{member.Kind, member.Namespace, member.Name}] = true
		owners[name{"", member.Namespace, member.Name}] = owners[name{"", member.Namespace, member.Name}] || member.Get("spec", "template") != ""
	}
	return func(event *snapshot.Object) bool {
		about := event.Regarding.Ref
		// A pod that is gone was named after its owner.
		gone := about.Kind == "Pod" && owners[name{"", about.Namespace, stem(about.Name)}] && snap.Get(top, snapshot.TargetOf(about)) == nil
		return gone || members[name{about.Kind, about.Namespace, about.Name}]
	}, nil
}

// WriteEvents prints a table with times in UTC, since a snapshot is read long after it was taken.
func WriteEvents(out io.Writer, events []Row, oneNamespace bool) error {
	rows := [][]string{{"CLUSTER", "NAMESPACE", "LAST SEEN", "TYPE", "REASON", "OBJECT", "MESSAGE"}}
	for _, r := range events {
		object, event := r.Object, snapshot.DecodeEvent(r.Object)
		rows = append(rows, []string{
			r.Cluster, object.Namespace, lastSeen(event), event.Type, event.Reason, object.Regarding.Kind + "/" + object.Regarding.Name, mask.Text(event.Message),
		})
	}
	for i := range rows {
		if oneNamespace {
			rows[i] = slices.Delete(rows[i], 1, 2)
		}
		if events[0].Cluster == "" {
			rows[i] = rows[i][1:]
		}
	}
	return writeRows(out, rows)
}

func lastSeen(event health.Event) string {
	if event.Last.IsZero() {
		return "<unknown>"
	}
	seen := event.Last.Format(time.RFC3339)
	if event.Count > 1 {
		seen += fmt.Sprintf(" (x%d)", event.Count)
	}
	return seen
}
