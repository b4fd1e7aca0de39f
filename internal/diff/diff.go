// Package diff says what changed between two snapshots, without the noise of versions and heartbeats.
package diff

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/diff/fields"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
	"github.com/condcheck/condcheck/internal/mask"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// Side is one judged snapshot.
type Side struct {
	Snapshot *snapshot.Snapshot
	Nodes    []*diagnose.Node
}

// Entry is one object that differs, with what happened to the pods and other generated objects below it.
type Entry struct {
	health.Ref
	// Before is nil if the object was added, and After if it was removed. Both are nil if only its pods are in the snapshots.
	Before, After *diagnose.Node
	// Spec is what was asked for, and Status what followed.
	Spec, Status []fields.Field
	// Folded counts what happened below the object, by a phrase such as "Pod added".
	Folded map[Folded]int
}

// Folded is one thing that happened to generated objects of a kind.
type Folded struct{ Kind, Event string }

// Changes is the outcome of a comparison.
type Changes struct {
	Entries []*Entry
	// Uncompared counts, by kind, the objects of one snapshot for which the other did not look.
	Uncompared [2]map[string]int
}

type pair [2]*diagnose.Node

// Compare gives the entries in the order of their kinds, namespaces and names.
func Compare(before, after Side, admits func(health.Ref) bool) (*Changes, error) {
	sides := [2]Side{before, after}
	pairs := map[health.Key]*pair{}
	for i, side := range sides {
		for _, node := range side.Nodes[:len(side.Snapshot.Objects)] {
			key := node.Key()
			if pairs[key] == nil {
				pairs[key] = &pair{}
			}
			if pairs[key][i] != nil {
				return nil, fmt.Errorf("%s is there twice (%s and %s); compare one cluster at a time", node.Ref, pairs[key][i].Source, node.Source)
			}
			pairs[key][i] = node
		}
	}
	changes := &Changes{Uncompared: [2]map[string]int{{}, {}}}
	entries := map[health.Key]*Entry{}
	entryFor := func(ref health.Ref) *Entry {
		if entries[ref.Key()] == nil {
			both := cmp.Or(pairs[ref.Key()], &pair{})
			entries[ref.Key()] = &Entry{Ref: ref, Before: both[0], After: both[1], Folded: map[Folded]int{}}
		}
		return entries[ref.Key()]
	}
	for key, both := range pairs {
		node := cmp.Or(both[1], both[0])
		workload, folds := workloadOf(node)
		if !admits(node.Ref) && (!folds || !admits(workload)) {
			continue
		}
		if lacking := slices.Index(both[:], nil); lacking >= 0 && !sides[lacking].Snapshot.Shows(key.GroupKind, key.Namespace) {
			changes.Uncompared[1-lacking][kindname.Plural(key.Kind)]++
		} else if !folds {
			entryFor(node.Ref).compare()
		} else if event := both.event(); event != "" {
			entryFor(workload).Folded[Folded{node.Kind, event}]++
		}
	}
	changes.Entries = slices.DeleteFunc(slices.Collect(maps.Values(entries)), (*Entry).unchanged)
	slices.SortFunc(changes.Entries, func(a, b *Entry) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Name, b.Name), cmp.Compare(a.APIVersion, b.APIVersion))
	})
	return changes, nil
}

// workloadOf gives the nearest owner with a name of its own, for an object whose name a controller made up.
// Endpoints belong to the Service of their name.
func workloadOf(node *diagnose.Node) (workload health.Ref, folds bool) {
	if node.GroupKind() == (health.GroupKind{Kind: "Endpoints"}) {
		return health.Ref{APIVersion: "v1", Kind: "Service", Namespace: node.Namespace, Name: node.Name}, true
	}
	for node.Generated && node.Owner != nil && !node.StandsAlone {
		if workload, folds = *node.Owner, true; node.Parent == nil {
			break
		}
		node = node.Parent
	}
	return workload, folds
}

func (p pair) event() string {
	switch {
	case p[0] == nil && p[1].Status.Unhealthy():
		return "added, " + healthOf(p[1])
	case p[0] == nil:
		return "added"
	case p[1] == nil:
		return "removed"
	case p.healthChanged():
		return "now " + healthOf(p[1])
	case p[0].UID != p[1].UID:
		return "replaced"
	case p[0].Kind == "Pod" && restarts(p[1]) > restarts(p[0]):
		return "restarted"
	default:
		return ""
	}
}

func restarts(pod *diagnose.Node) (sum int64) {
	for _, count := range pod.Object.Get("status", "containerStatuses").Result().Get("#.restartCount").Array() {
		sum += count.Int()
	}
	return sum
}

func (p pair) healthChanged() bool {
	return p[0] != nil && p[1] != nil && healthOf(p[0]) != healthOf(p[1])
}

func healthOf(node *diagnose.Node) string {
	if !node.Status.WorseThan(health.Healthy) {
		return string(node.Status)
	}
	return fmt.Sprintf("%s (%s)", node.Status, node.Reason)
}

func (e *Entry) compare() {
	if e.Before == nil || e.After == nil {
		return
	}
	before, after := e.Before.Object, e.After.Object
	if before.UID != after.UID && before.UID != "" && after.UID != "" {
		e.Spec = append(e.Spec, fields.Field{Path: "metadata.uid", Before: before.UID, After: after.UID + " (deleted and made again)"})
	}
	changed := fields.Of(before.Shown(), after.Shown())
	for _, key := range before.ChangedValues(after) {
		if !slices.ContainsFunc(changed, func(field fields.Field) bool { return strings.Contains(field.Path, key) }) {
			changed = append(changed, fields.Field{Path: "data." + key, Before: mask.Hidden, After: mask.Hidden})
		}
	}
	// Controllers keep some of their status in annotations, and in kinds that have no spec.
	written := after.MainOwner() != nil && after.Get("spec") == "" || e.Kind == "Lease"
	for _, field := range changed {
		if written || strings.HasPrefix(field.Path, "status") || strings.HasPrefix(field.Path, "metadata.annotations") {
			e.Status = append(e.Status, field)
		} else {
			e.Spec = append(e.Spec, field)
		}
	}
}

func (e *Entry) unchanged() bool {
	both := pair{e.Before, e.After}
	return (e.Before == nil) == (e.After == nil) && len(e.Spec)+len(e.Status)+len(e.Folded) == 0 && !both.healthChanged()
}
