package loader

import (
	"cmp"
	"slices"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// settle gathers what the files hold, now that every path is known and it is clear which make up bundles.
func (t *tree) settle() snapshot.Input {
	slices.SortFunc(t.members, func(a, b *member) int { return cmp.Or(slices.Compare(a.path, b.path), a.order-b.order) })
	var bundles []*bundle
	for _, m := range t.members {
		if bundle, claim := t.home(m); bundle != nil && !m.obstacle {
			if len(bundle.parts) == 0 {
				bundles = append(bundles, bundle)
			}
			bundle.parts = append(bundle.parts, part{m, claim})
		}
	}
	for _, bundle := range bundles {
		bundle.survey(t)
	}

	var input snapshot.Input
	var charts []health.Source
	for _, m := range t.members {
		bundle, claim := t.home(m)
		switch fate, reason := t.decide(m); {
		case reason == isOfThisRun:
			// A run that leaves its report among the dumps must not change the next report.
		case fate == gap:
			bundle.addGap(m.source, reason, shortName(m.path[claim.Root:]))
		case fate != use:
			input.Skipped = append(input.Skipped, health.Skipped{Source: m.source, Reason: reason, Doubtful: fate == doubt})
		case bundle != nil && !m.obstacle && !m.archive:
			bundle.addPart(t, part{m, claim})
		default:
			m.explainLack()
			if around := t.above(m.path); around != nil {
				around.dropHelpers(&m.found)
			}
			add(&input, &m.found)
		}
		if chart := t.chartOf(m.path); chart != nil && t.manifests {
			charts = append(charts, t.source(chart))
		}
	}
	for _, bundle := range bundles {
		add(&input, bundle.finish())
	}
	explainCharts(&input, slices.Compact(charts))
	return input
}

// shortName leaves out the folders of a long path.
func shortName(path []string) string {
	const longest = 45
	if whole := folderKey(path); len(whole) <= longest {
		return whole
	}
	return path[len(path)-1]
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
