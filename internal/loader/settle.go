package loader

import (
	"cmp"
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/loader/layout"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// errEmptyFile is for a dump of no bytes among others: kubectl writes an empty List when it finds nothing.
var errEmptyFile = health.Problem{Type: health.Incomplete, Message: "is empty; the command that was to write it has probably failed"}

// settle decides, now that every path is known, which files make up bundles and which stand alone.
func (t *tree) settle() snapshot.Input {
	slices.SortFunc(t.members, func(a, b *member) int { return cmp.Or(slices.Compare(a.path, b.path), a.order-b.order) })
	var input snapshot.Input
	var bundles []*bundle
	var charts []health.Source
	for _, m := range t.members {
		if bundle, claim := t.home(m); bundle != nil {
			if len(bundle.parts) == 0 {
				bundles = append(bundles, bundle)
			}
			bundle.parts = append(bundle.parts, part{m, claim})
		} else if bundle := t.foreign(m.path); bundle != nil && !m.obstacle {
			bundle.strays = append(bundle.strays, m)
		} else if chart, isTemplate := t.chartOf(m.path); isTemplate {
			charts = append(charts, t.source(chart))
		} else {
			t.addAlone(&input, m)
		}
	}
	for _, bundle := range bundles {
		settled := bundle.settle(t)
		add(&input, &settled)
	}
	if t.manifests {
		explainCharts(&input, slices.Compact(charts))
	}
	return input
}

// addAlone takes in a file that belongs to no bundle.
func (t *tree) addAlone(input *snapshot.Input, m *member) {
	switch {
	case m.claimedAs(layout.Log) != nil && !m.archive:
		return
	case m.link:
		m.notice("is a link in an archive, and was not followed")
	case m.empty && !t.manifests:
		m.fail(errEmptyFile)
	case m.untyped != nil && !t.manifests && t.above(m.path) == nil:
		m.found.Problems = append(m.found.Problems, *m.untyped)
	case m.wrapped && !t.manifests && t.above(m.path) == nil:
		m.notice("has objects inside other data, where they are not judged; take them out, as with jq")
	case t.manifests && isKustomization(m.name()):
		m.notice("is not applied, so names, namespaces and patches may differ; pass the output of kubectl kustomize instead")
	}
	add(input, &m.found)
}

func isKustomization(name string) bool {
	stem, _, _ := strings.Cut(name, ".")
	return strings.EqualFold(stem, "kustomization")
}

// explainCharts says that templates were passed over, as a problem if they were all that there was.
func explainCharts(input *snapshot.Input, charts []health.Source) {
	for _, chart := range charts {
		problem := health.Problem{
			Type: health.Unreadable, Source: chart,
			Message: "is a Helm chart, whose templates are not manifests yet; pass the output of helm template instead",
		}
		if slices.ContainsFunc(input.Objects, func(o *snapshot.Object) bool { return o.Kind != "CustomResourceDefinition" }) {
			input.Notices = append(input.Notices, problem.String())
		} else {
			input.Problems = append(input.Problems, problem)
		}
	}
}
