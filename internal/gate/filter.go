package gate

import (
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
)

// Filter narrows what is reported and gated. Its zero value admits everything.
type Filter struct {
	Namespaces []string
	Kinds      []kindname.Name
	// Selector may be nil.
	Selector labels.Selector
}

// admitsRef counts a Namespace object as part of that namespace.
func (f Filter) admitsRef(ref health.Ref) bool {
	namespace := ref.Namespace
	if ref.GroupKind() == (health.GroupKind{Kind: "Namespace"}) {
		namespace = ref.Name
	}
	return (len(f.Namespaces) == 0 || slices.Contains(f.Namespaces, namespace)) &&
		(len(f.Kinds) == 0 || slices.ContainsFunc(f.Kinds, func(kind kindname.Name) bool { return kind.Matches(ref.GroupKind()) }))
}

func (f Filter) admits(entry *diagnose.Entry) bool {
	if !f.admitsRef(entry.Ref) {
		return false
	}
	if f.Selector == nil {
		return true
	}
	if labelled := entry.Labelled(); labelled != nil {
		return labelled.Matches(f.Selector)
	}
	// An absent object has no labels to go by, and must not vanish for that.
	return entry.Expected || slices.ContainsFunc(entry.RequiredBy, f.admits)
}
