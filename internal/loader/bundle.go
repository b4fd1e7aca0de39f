package loader

import (
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/loader/layout"
	"github.com/condcheck/condcheck/internal/phrase"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// bundle is a folder that shows signs of a layout.
type bundle struct {
	layout *layout.Layout
	root   []string
	signs  layout.Signs
	parts  []part
	// strays are in the bundle's folders, but at no path that its layout knows.
	strays []*member
}

// part is a file of a bundle, and what it is there.
type part struct {
	*member
	claim *layout.Claim
}

func (b *bundle) exclusive() bool { return b.layout.Excludes(b.signs) }

func (b *bundle) settle(t *tree) snapshot.Input {
	summary, failed := b.readRecords(t)
	input := snapshot.Input{Bundles: []health.Bundle{summary}}
	// A Troubleshoot bundle has custom resources twice, and redaction may have broken the YAML.
	asJSON := map[string]bool{}
	for _, p := range b.parts {
		if stem, found := strings.CutSuffix(p.source.Path(), ".json"); found && p.whole {
			asJSON[stem+".yaml"] = true
		}
	}
	for _, p := range b.parts {
		switch {
		case p.claim.Role == layout.Other || b.layout.Twins && asJSON[p.source.Path()]:
		case p.archive:
			add(&input, &p.found)
		case p.claim.Role == layout.Record:
			if !p.recorded {
				input.Problems = append(input.Problems, p.found.Problems...)
			}
		default:
			b.addPart(&input, p, b.origin(t, p), failed)
		}
	}
	if b.layout.NameLogs != nil {
		b.layout.NameLogs(input.Logs, input.Objects)
	}
	if b.layout.Notice != "" {
		input.Notices = append(input.Notices, summary.Source.Path()+": "+b.layout.Notice)
	}
	input.Notices = append(input.Notices, b.strayNotice(input.Objects)...)
	if b.layout.Helper != nil {
		input.Objects = slices.DeleteFunc(input.Objects, b.layout.Helper)
	}
	return input
}

func (b *bundle) origin(t *tree, p part) string {
	if p.claim.Cluster == "" {
		return t.source(b.root).Path()
	}
	return t.source(append(slices.Clip(b.root), "clusters", p.claim.Cluster)).Path()
}

func (b *bundle) addPart(input *snapshot.Input, p part, origin string, failed []layout.Failure) {
	for _, object := range p.found.Objects {
		object.Origin = origin
	}
	for i := range p.found.Logs {
		p.found.Logs[i].Origin = origin
	}
	if p.empty && !b.layout.LeavesEmpty {
		p.fail(errEmptyFile)
	}
	if p.untyped != nil {
		p.notice("has objects that do not state their kind, which were not judged")
	}
	add(input, &p.found)
	if kind, proven := p.completeKind(); proven && !slices.ContainsFunc(failed, p.concerns) {
		input.Collected = append(input.Collected, snapshot.Collection{GroupKind: kind, Namespace: p.claim.Namespace, Origin: origin})
	}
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

// strayNotice tells of objects from a cluster that only other tools' output holds, so that none is lost in silence.
func (b *bundle) strayNotice(objects []*snapshot.Object) []string {
	if len(b.strays) == 0 {
		return nil
	}
	known := make(map[string]bool, len(objects))
	for _, object := range objects {
		known[object.UID] = true
	}
	var files []string
	for _, m := range b.strays {
		if !m.archive && nameClass(m.name()) == dataName && slices.ContainsFunc(m.found.Objects, func(object *snapshot.Object) bool {
			return object.UID != "" && !known[object.UID] && object.Regarding == nil && (b.layout.Helper == nil || !b.layout.Helper(object))
		}) {
			files = append(files, m.source.Path())
		}
	}
	if len(files) == 0 {
		return nil
	}
	where := phrase.FirstOf(files[0], len(files))
	return []string{where + ": not judged, being outside the folders in which " + b.layout.Name + " keeps objects; pass a file by name to judge it"}
}
