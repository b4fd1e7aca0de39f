package expect

import (
	"cmp"
	"fmt"
	"path"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// Requirement asks for at least Min objects that match. An empty term matches anything.
type Requirement struct {
	Kind      kindname.Name
	Namespace string
	// Name is a pattern, as for path.Match.
	Name     string
	Selector labels.Selector
	Min      int
	Source   health.Source
}

func (r *Requirement) find(snap *snapshot.Snapshot, kindNamed func(kindname.Name) string, outcome *Outcome) {
	ref := snapshot.Target{Group: r.Kind.Group, Kind: r.Kind.Kind, Namespace: r.Namespace, Name: r.label()}.Ref()
	found, covered := 0, snap.Covers(ref.GroupKind())
	for _, objects := range snap.ByKind() {
		if !r.Kind.Matches(objects[0].GroupKind()) {
			continue
		}
		covered, ref.APIVersion, ref.Kind = true, objects[0].APIVersion, objects[0].Kind
		for _, object := range objects {
			if r.matches(object) {
				found++
				outcome.Found[object] = nil
			}
		}
	}
	if found >= r.Min {
		return
	}
	finding := health.Finding{Status: health.Missing, Reason: health.ReasonNotFound, Message: "required by the config, and not in the snapshot"}
	if !covered {
		ref.Kind = kindNamed(r.Kind)
		finding = absence(snap, ref, false)
	} else if r.Name == "" || r.Min > 1 {
		finding.Reason, finding.Message = health.ReasonTooFew, fmt.Sprintf("found %d, and the config requires at least %d", found, r.Min)
	}
	outcome.Absent = append(outcome.Absent, diagnose.Absence{Ref: ref, Finding: finding, Source: r.Source, Unplaced: r.Namespace == ""})
}

func (r *Requirement) matches(object *snapshot.Object) bool {
	named, _ := path.Match(cmp.Or(r.Name, "*"), object.Name)
	return named && (r.Namespace == "" || r.Namespace == object.Namespace) && (r.Selector == nil || object.Matches(r.Selector))
}

// label stands where the name of the absent object would.
func (r *Requirement) label() string {
	if r.Selector == nil {
		return cmp.Or(r.Name, "*")
	}
	return r.Name + "[" + r.Selector.String() + "]"
}
