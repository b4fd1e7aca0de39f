package gate

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
	"github.com/condcheck/condcheck/internal/phrase"
)

// Filter narrows what is reported and gated. Its zero value admits everything.
type Filter struct {
	Namespaces []string
	Kinds      []kindname.Name
	// Selector may be nil.
	Selector labels.Selector
}

// namespaceOf counts a Namespace object as part of that namespace.
func namespaceOf(ref health.Ref) string {
	if ref.GroupKind() == (health.GroupKind{Kind: "Namespace"}) {
		return ref.Name
	}
	return ref.Namespace
}

func (f Filter) admitsRef(ref health.Ref) bool {
	return (len(f.Namespaces) == 0 || slices.Contains(f.Namespaces, namespaceOf(ref))) && f.admitsKind(ref)
}

func (f Filter) admitsKind(ref health.Ref) bool {
	return len(f.Kinds) == 0 || slices.ContainsFunc(f.Kinds, func(kind kindname.Name) bool { return kind.Matches(ref.GroupKind()) })
}

// String gives the flags that make the filter.
func (f Filter) String() string {
	var flags []string
	for _, namespace := range f.Namespaces {
		flags = append(flags, "--namespace "+namespace)
	}
	for _, kind := range f.Kinds {
		flags = append(flags, "--kind "+kind.String())
	}
	if f.Selector != nil {
		flags = append(flags, "--selector "+f.Selector.String())
	}
	return strings.Join(flags, " ")
}

// unmatched tells of a mistyped name among several, which would let a run pass unnoticed.
func (f Filter) unmatched(nodes []*diagnose.Node) []string {
	var notices []string
	for _, namespace := range f.Namespaces {
		if !slices.ContainsFunc(nodes, func(e *diagnose.Node) bool { return namespaceOf(e.Ref) == namespace }) {
			notices = append(notices, fmt.Sprintf("--namespace %s matches no object", namespace))
		}
	}
	for _, kind := range f.Kinds {
		if !slices.ContainsFunc(nodes, func(e *diagnose.Node) bool { return kind.Matches(e.GroupKind()) }) {
			notices = append(notices, fmt.Sprintf("--kind %s matches no object", kind))
		}
	}
	return notices
}

func (f Filter) hiddenAbsences(nodes []*diagnose.Node) (notices []string) {
	hidden := slices.DeleteFunc(slices.Clone(nodes), func(e *diagnose.Node) bool { return !e.Expected || e.Object != nil || f.admits(e) })
	if len(hidden) > 0 {
		notices = append(notices, "Expected and missing, but left out by the filters: "+phrase.FirstOf(hidden[0].String(), len(hidden)))
	}
	return notices
}

func (f Filter) admits(node *diagnose.Node) bool {
	// An absent object whose namespace nobody stated may belong in any.
	inDoubt := node.Unplaced && f.admitsKind(node.Ref)
	if !f.admitsRef(node.Ref) && !inDoubt {
		return false
	}
	if f.Selector == nil {
		return true
	}
	if labelled := node.Labelled(); labelled != nil {
		return labelled.Matches(f.Selector)
	}
	// An absent object has no labels to go by, and must not vanish for that.
	return node.Expected || slices.ContainsFunc(node.RequiredBy, f.admits)
}
