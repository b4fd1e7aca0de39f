package wording

import (
	"cmp"
	"slices"

	"github.com/condcheck/condcheck/internal/health"
)

// Remark is one labelled line about the run as a whole.
type Remark struct {
	Label, Text string
}

// Remarks says all there is to say about the run as a whole.
func Remarks(r *health.Report, limits Limits) []Remark {
	return slices.Concat(Filtered(r), Passing(r, limits), comparison(r, limits), coverage(r, limits), notRead(r.Coverage.Skipped, limits), Unjudged(r, limits))
}

// Filtered names the filter, so that nobody takes the report for one of the whole cluster.
func Filtered(r *health.Report) []Remark {
	return stated([]Remark{{"Filter", When(r.Filter != "", Name(r.Filter)+"; nothing else is reported or fails the run")}})
}

// Passing says what passed without being healthy.
func Passing(r *health.Report, limits Limits) []Remark {
	var suspended []*health.Result
	for _, result := range r.Results {
		if result.Status == health.Suspended && !result.Gates {
			suspended = append(suspended, result)
		}
	}
	superseded := TallyBy(r.Results, func(result *health.Result) string {
		return When(result.Excuse.Reason == health.Superseded, cmp.Or(Name(result.Excuse.Detail), "superseded object"))
	})
	return stated([]Remark{
		{"Ignored", List(superseded, max(limits.Items, limits.Steps), func(t Tally) string { return Count(t.Count, t.Name) })},
		{"Suspended", List(suspended, limits.Items, Object)},
	})
}

func comparison(r *health.Report, limits Limits) []Remark {
	if r.Baseline == nil {
		return nil
	}
	former := func(f health.Former) string { return Name(f.String()) + When(f.Cluster != "", " in "+Name(f.Cluster)) }
	unseen := TallyBy(r.Baseline.Unseen, func(f health.Former) string { return Name(f.Kind) })
	return stated([]Remark{
		{"Baseline", Name(r.Baseline.Path) + When(!r.Baseline.CapturedAt.IsZero(), ", as of "+Time(r.Baseline.CapturedAt)) + ": " + changes(r)},
		{"Fixed", List(r.Baseline.Fixed, limits.Items, former)},
		{"Disappeared", List(r.Baseline.Disappeared, limits.Items, former)},
		{"In the baseline, and not collected now", List(unseen, limits.Items, func(t Tally) string { return Count(t.Count, t.Name) })},
	})
}

func changes(r *health.Report) string {
	tallies := TallyBy(r.Incidents, func(incident *health.Incident) string { return string(incident.Change) })
	return cmp.Or(List(tallies, len(tallies), func(t Tally) string { return Count(t.Count, t.Name+" incident") }), "no incidents now")
}

func coverage(r *health.Report, limits Limits) []Remark {
	c := r.Coverage
	var remarks []Remark
	bundles, more := First(c.Bundles, limits.Items)
	for _, bundle := range bundles {
		remarks = append(remarks, bundleRemark(bundle))
		remarks = append(remarks, gaps(bundle, limits)...)
	}
	return stated(append(remarks,
		Remark{"Bundle", When(more > 0, "and "+Number(more)+" more")},
		Remark{"Read", holds(r, limits)},
		Remark{"Not in this dump", List(c.Lacks, max(limits.Items, limits.Steps), Name)}))
}

// Unjudged names the kinds that have no policy of their own.
func Unjudged(r *health.Report, limits Limits) []Remark {
	conventional := TallyBy(r.Results, func(result *health.Result) string {
		if !result.Policy.ByConvention || result.Status == health.Unchecked {
			return ""
		}
		return Name(result.GroupKind().String())
	})
	unrecognised := func(gk health.GroupKind) string { return Name(gk.String()) }
	return stated([]Remark{
		{"Unchecked", unchecked(r)},
		{"Judged by convention", List(conventional, limits.Items, func(t Tally) string { return t.Name })},
		{"No health signal recognised", List(r.Coverage.Unrecognised, limits.Items, unrecognised)},
	})
}

// Clusters says which clusters the snapshots came from, where condcheck collected them.
func Clusters(r *health.Report) []Remark {
	var remarks []Remark
	for _, bundle := range r.Coverage.Bundles {
		if bundle.Cluster != "" {
			remarks = append(remarks, bundleRemark(bundle))
		}
	}
	return remarks
}

func bundleRemark(b health.Bundle) Remark {
	label, origin := "Bundle", b.Layout
	if b.Cluster != "" {
		label, origin = "Cluster", Name(b.Cluster)+When(b.Context != "" && b.Context != b.Cluster, " (context "+Name(b.Context)+")")
	}
	return Remark{label, Join(", ", origin, When(!b.CapturedAt.IsZero(), "captured "+Time(b.CapturedAt)),
		When(b.ClusterVersion != "", "Kubernetes "+Name(b.ClusterVersion)))}
}

func gaps(bundle health.Bundle, limits Limits) []Remark {
	const label = "Not collected"
	shown, more := First(bundle.Gaps, limits.Items/2)
	var remarks []Remark
	for _, gap := range shown {
		remarks = append(remarks, Remark{label, Shorten(gap.Message, limits.Message/4) + When(limits.Message > LimitsFor(false).Message, brackets(gap.Source.String()))})
	}
	return append(remarks, Remark{label, When(more > 0, "and "+Count(more, "more gap"))})
}

// holds says most on a run without incidents, where what was looked at is all there is to check.
func holds(r *health.Report, limits Limits) string {
	c, limit := r.Coverage, max(limits.Items, 40)
	switch {
	case len(r.Incidents) > limits.Items && limits.Screen:
		limit = 4
	case len(r.Incidents) > 0:
		limit = max(limits.Items, 10)
	}
	kinds := slices.Clone(c.Kinds)
	slices.SortStableFunc(kinds, func(a, b health.KindCount) int { return b.Count - a.Count })
	shown, more := First(kinds, limit)
	names := TallyBy(c.Kinds, func(k health.KindCount) string { return k.Kind })
	return List(shown, len(shown), func(k health.KindCount) string {
		if k.Group != "" && slices.ContainsFunc(names, func(t Tally) bool { return t.Name == k.Kind && t.Count > 1 }) {
			return Number(k.Count) + " " + Name(k.String())
		}
		return Count(k.Count, Name(k.Kind))
	}) + When(more > 0, " and "+Count(more, "more kind"))
}

func stated(remarks []Remark) []Remark {
	return slices.DeleteFunc(remarks, func(remark Remark) bool { return remark.Text == "" })
}

// NoticesAndNotes labels the run's notices, and at most limit of the notes on objects that pass.
func NoticesAndNotes(r *health.Report, limits Limits, limit int) []Remark {
	var remarks []Remark
	for _, notice := range r.Notices {
		remarks = append(remarks, Remark{"Notice", Shorten(notice, limits.Message)})
	}
	notes, more := First(LooseNotes(r), limit)
	for _, note := range notes {
		remarks = append(remarks, Remark{"Note", note.Text(limits)})
	}
	return stated(append(remarks, Remark{"Note", When(more > 0, "and "+Number(more)+" more")}))
}
