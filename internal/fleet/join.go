package fleet

import (
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/incident"
)

// Join makes one report of those of several clusters, which it keeps in Clusters.
func Join(clusters []*health.Report) *health.Report {
	joined := &health.Report{
		ToolVersion: clusters[0].ToolVersion, Filter: clusters[0].Filter, ClockSource: health.ClockNone, Clusters: clusters,
	}
	joined.Details = details{joined}
	worstLast := []int{health.ExitPass, health.ExitPending, health.ExitFailed, health.ExitError}
	for _, r := range clusters {
		if slices.Index(worstLast, r.ExitCode) > slices.Index(worstLast, joined.ExitCode) {
			joined.ExitCode = r.ExitCode
		}
		if r.CapturedAt.After(joined.CapturedAt) {
			joined.CapturedAt, joined.ClockSource = r.CapturedAt, r.ClockSource
		}
		joined.Results, joined.Incidents = append(joined.Results, r.Results...), append(joined.Incidents, r.Incidents...)
		joined.Baseline = joinComparison(joined.Baseline, r.Baseline)
		joinCoverage(&joined.Coverage, r.Coverage)
	}
	incident.Sort(joined.Incidents)
	joined.Problems = once(clusters, func(r *health.Report) []health.Problem { return r.Problems },
		func(problem health.Problem, cluster string) health.Problem {
			if problem.Source.File == "" {
				problem.Message = cluster + ": " + problem.Message
			}
			return problem
		})
	joined.Notices = once(clusters, func(r *health.Report) []string { return r.Notices },
		func(notice, cluster string) string { return cluster + ": " + notice })
	// A waiver or a filter that matches in one cluster is in use.
	for _, notice := range clusters[0].Unmatched {
		if !slices.ContainsFunc(clusters, func(r *health.Report) bool { return !slices.Contains(r.Unmatched, notice) }) {
			joined.Notices = append(joined.Notices, notice)
		}
	}
	return joined
}

// once says what all clusters say once, and anything else with its cluster's name.
func once[T comparable](clusters []*health.Report, of func(*health.Report) []T, named func(T, string) T) []T {
	counts, said := map[T]int{}, map[T]bool{}
	for _, r := range clusters {
		for _, item := range of(r) {
			counts[item]++
		}
	}
	var joined []T
	for _, r := range clusters {
		for _, item := range of(r) {
			if counts[item] < len(clusters) {
				item = named(item, r.Cluster)
			}
			if !said[item] {
				joined, said[item] = append(joined, item), true
			}
		}
	}
	return joined
}

func joinComparison(all, next *health.Comparison) *health.Comparison {
	if next == nil {
		return all
	}
	if all == nil {
		all = &health.Comparison{Path: next.Path}
	}
	if next.CapturedAt.After(all.CapturedAt) {
		all.CapturedAt = next.CapturedAt
	}
	all.Fixed, all.Disappeared = append(all.Fixed, next.Fixed...), append(all.Disappeared, next.Disappeared...)
	all.Unseen = append(all.Unseen, next.Unseen...)
	return all
}

func joinCoverage(all *health.Coverage, next health.Coverage) {
	for _, bundle := range next.Bundles {
		if !slices.ContainsFunc(all.Bundles, func(b health.Bundle) bool { return b.Source == bundle.Source }) {
			all.Bundles = append(all.Bundles, bundle)
		}
	}
	for _, kind := range next.Kinds {
		if i := slices.IndexFunc(all.Kinds, func(k health.KindCount) bool { return k.GroupKind == kind.GroupKind }); i >= 0 {
			all.Kinds[i].Count += kind.Count
		} else {
			all.Kinds = append(all.Kinds, kind)
		}
	}
	slices.SortStableFunc(all.Kinds, func(a, b health.KindCount) int { return strings.Compare(a.Kind, b.Kind) })
	all.Lacks, all.Unrecognised = union(all.Lacks, next.Lacks), union(all.Unrecognised, next.Unrecognised)
	all.Skipped = union(all.Skipped, next.Skipped)
	versions := union(strings.Split(all.ClusterVersion, ", "), strings.Split(next.ClusterVersion, ", "))
	all.ClusterVersion = strings.Join(without(versions, func(version string) bool { return version == "" }), ", ")
}

func union[T comparable](a, b []T) []T {
	seen := map[T]bool{}
	return without(slices.Concat(a, b), func(item T) bool {
		known := seen[item]
		seen[item] = true
		return known
	})
}

// details asks each result's own cluster.
type details struct{ fleet *health.Report }

func (d details) Evidence(result *health.Result) health.Evidence {
	return d.fleet.Of(result).Details.Evidence(result)
}

func (d details) Timeline(results []*health.Result) []health.Moment {
	var moments []health.Moment
	for _, r := range d.fleet.Clusters {
		moments = append(moments, r.Details.Timeline(without(results, func(result *health.Result) bool { return result.Cluster != r.Cluster }))...)
	}
	slices.SortStableFunc(moments, func(a, b health.Moment) int { return a.At.Compare(b.At) })
	return moments
}
