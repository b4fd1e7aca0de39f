package loader

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/loader/layout"
	"github.com/condcheck/condcheck/internal/loader/logtail"
)

const (
	maxGaps      = 100
	maxGapLength = 500
)

// readRecords gathers what the collector wrote about its own run.
func (b *bundle) readRecords(t *tree) (summary health.Bundle, failed []layout.Failure) {
	summary = health.Bundle{Layout: b.layout.Name, Source: t.source(b.root)}
	seen := map[string]bool{}
	for _, p := range b.parts {
		if p.claim.Role != layout.Record {
			continue
		}
		facts := p.claim.Read(p.record, p.claim.Place)
		summary.CapturedAt = cmp.Or(summary.CapturedAt, facts.CapturedAt)
		summary.ClusterVersion = cmp.Or(summary.ClusterVersion, facts.ClusterVersion)
		failed = append(failed, facts.Failed...)
		for _, gap := range facts.Gaps {
			if gap = logtail.Shorten(strings.Join(strings.Fields(gap), " "), maxGapLength); gap != "" && !seen[gap] {
				seen[gap] = true
				summary.Gaps = append(summary.Gaps, health.Gap{Source: p.source, Message: gap})
			}
		}
	}
	if more := len(summary.Gaps) - maxGaps; more > 1 {
		summary.Gaps = summary.Gaps[:maxGaps+1]
		summary.Gaps[maxGaps].Message = fmt.Sprintf("and %d more failures", more)
	}
	if summary.CapturedAt.IsZero() {
		summary.CapturedAt = cmp.Or(b.timeAbove(t), b.timeOfArchive(t))
	}
	return summary, failed
}

// timeAbove reads the nearest record in an enclosing folder: must-gather dates the run, not always each image's part.
func (b *bundle) timeAbove(t *tree) time.Time {
	var at time.Time
	nearest := -1
	for _, m := range t.records {
		for _, claim := range m.claims {
			if claim.Layout == b.layout && claim.Role == layout.Record && nearest < claim.Root && claim.Root < len(b.root) &&
				slices.Equal(m.path[:claim.Root], b.root[:claim.Root]) {
				if facts := claim.Read(m.record, claim.Place); !facts.CapturedAt.IsZero() {
					at, nearest = facts.CapturedAt, claim.Root
				}
			}
		}
	}
	return at
}

func (b *bundle) timeOfArchive(t *tree) time.Time {
	var newest time.Time
	for _, p := range b.parts {
		if p.claim.Role == layout.Objects && p.modified.After(newest) {
			newest = p.modified
		}
	}
	// Reproducible archives carry a made-up time, from before Kubernetes.
	if !b.layout.DatedByArchive || !t.asWritten || newest.Year() < 2015 {
		return time.Time{}
	}
	return newest.UTC()
}
