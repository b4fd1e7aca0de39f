package loader

import (
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/loader/layout"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// bundle is a folder that shows signs of a layout.
type bundle struct {
	layout *layout.Layout
	root   []string
	signs  layout.Signs
	parts  []part

	// The rest is filled in when the bundle is settled.
	summary health.Bundle
	gaps    gaps
	failed  []layout.Failure
	// asJSON has the YAML files whose twin was read whole. Redaction may have broken the YAML.
	asJSON map[string]bool
	uids   map[string]bool
	input  snapshot.Input
}

// part is a file of a bundle, and what it is there.
type part struct {
	*member
	claim *layout.Claim
}

// survey learns what the fate of one file depends on in the others.
func (b *bundle) survey(t *tree) {
	b.readRecords(t)
	b.asJSON, b.uids = map[string]bool{}, map[string]bool{}
	for _, p := range b.parts {
		if stem, found := strings.CutSuffix(p.source.Path(), ".json"); found && p.whole {
			b.asJSON[stem+".yaml"] = true
		}
		for _, object := range p.found.Objects {
			b.uids[object.UID] = true
		}
	}
}

// lacks reports whether other tools' output holds an object from the cluster that the bundle's own files do not.
func (b *bundle) lacks(m *member) bool {
	return !m.archive && isDataName(m.name()) && slices.ContainsFunc(m.found.Objects, func(object *snapshot.Object) bool {
		return object.UID != "" && !b.uids[object.UID] && object.Regarding == nil && !b.isHelper(object)
	})
}

// accountsFor reports whether a file without objects is one that the collector says it failed to get, or one whose
// objects it has saved again elsewhere.
func (b *bundle) accountsFor(m *member, claim *layout.Claim) bool {
	return slices.ContainsFunc(b.failed, part{m, claim}.concerns) || claim.Repeated && slices.ContainsFunc(b.parts, func(p part) bool {
		return len(p.found.Objects) > 0 && p.found.Objects[0].Kind == claim.Kind && p.found.Objects[0].Namespace == claim.Namespace
	})
}

func (b *bundle) addPart(t *tree, p part) {
	if p.claim.Role == layout.Record {
		if !p.recorded {
			b.input.Problems = append(b.input.Problems, p.found.Problems...)
		}
		return
	}
	origin := t.source(b.root).Path()
	if p.claim.Cluster != "" {
		origin = t.source(append(slices.Clip(b.root), "clusters", p.claim.Cluster)).Path()
	}
	if p.claim.Role == layout.Objects {
		p.explainLack()
	}
	setOrigin(&p.found, origin)
	add(&b.input, &p.found)
	if kind, proven := p.completeKind(); proven && !slices.ContainsFunc(b.failed, p.concerns) {
		b.input.Collected = append(b.input.Collected, snapshot.Collection{GroupKind: kind, Namespace: p.claim.Namespace, Origin: origin})
	}
}

func (b *bundle) finish() *snapshot.Input {
	b.summary.Gaps = b.gaps.list()
	b.input.Bundles = append(b.input.Bundles, b.summary)
	if b.layout.NameLogs != nil {
		b.layout.NameLogs(b.input.Logs, b.input.Objects)
	}
	if b.layout.Notice != "" {
		b.input.Notices = append(b.input.Notices, b.summary.Source.Path()+": "+b.layout.Notice)
	}
	b.dropHelpers(&b.input)
	return &b.input
}

func (b *bundle) isHelper(object *snapshot.Object) bool {
	return b.layout.Helper != nil && b.layout.Helper(object)
}

func (b *bundle) dropHelpers(input *snapshot.Input) {
	for _, object := range input.Objects {
		if b.isHelper(object) {
			input.Skipped = append(input.Skipped, health.Skipped{Source: object.Source, Reason: "is an object that the collector made for itself"})
		}
	}
	input.Objects = slices.DeleteFunc(input.Objects, b.isHelper)
}

func (p part) concerns(failure layout.Failure) bool {
	return failure.Name == p.claim.Name &&
		(failure.Namespace == "" || p.claim.Namespace == "" || failure.Namespace == p.claim.Namespace)
}

// completeKind returns the kind of which the file holds every object, provided that it holds what its path says.
func (p part) completeKind() (kind health.GroupKind, proven bool) {
	objects := p.found.Objects
	switch {
	case p.claim.Complete == layout.Unproven || !p.whole:
		return kind, false
	case len(p.lists) == 1:
		kind = p.lists[0].GroupKind
	case len(objects) > 0:
		kind = objects[0].GroupKind()
	default:
		kind = health.GroupKind{Group: health.GroupOf(p.claim.APIVersion), Kind: p.claim.Kind}
	}
	return kind, kind.Kind != "" && !slices.ContainsFunc(objects, func(object *snapshot.Object) bool {
		return object.GroupKind() != kind || p.claim.Complete == layout.OneNamespace && object.Namespace != p.claim.Namespace
	})
}
