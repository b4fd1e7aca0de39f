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
	"github.com/condcheck/condcheck/internal/mask"
)

// readRecords gathers what the collector wrote about its own run.
func (b *bundle) readRecords(t *tree) {
	b.summary = health.Bundle{Layout: b.layout.Name, Source: t.source(b.root), UsualKinds: b.layout.UsualKinds()}
	for _, p := range slices.Concat(b.parts, b.recordsAbove(t)) {
		if p.claim.Role != layout.Record {
			continue
		}
		facts := p.claim.Read(p.record, p.claim.Place)
		b.summary.CapturedAt = cmp.Or(b.summary.CapturedAt, facts.CapturedAt)
		b.summary.ClusterVersion = cmp.Or(b.summary.ClusterVersion, facts.ClusterVersion)
		b.failed = append(b.failed, facts.Failed...)
		for _, message := range facts.Gaps {
			b.addGap(p.source, message, "")
		}
	}
	b.summary.CapturedAt = cmp.Or(b.summary.CapturedAt, b.timeOfArchive(t))
}

// recordsAbove are those in enclosing folders, the nearest first: must-gather records the run, not each image's part.
func (b *bundle) recordsAbove(t *tree) (above []part) {
	for _, m := range t.records {
		for i, claim := range m.claims {
			if home, _ := t.home(m); home == nil && claim.Layout == b.layout && claim.OfRun && claim.Root < len(b.root) &&
				slices.Equal(m.path[:claim.Root], b.root[:claim.Root]) {
				above = append(above, part{m, &m.claims[i]})
			}
		}
	}
	slices.SortFunc(above, func(a, b part) int { return cmp.Or(b.claim.Root-a.claim.Root, slices.Compare(a.path, b.path)) })
	return above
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

// gaps says each of a collector's failures once, with a count.
type gaps struct {
	first []health.Gap
	// files has an entry for each time that a message was met.
	files map[string][]string
}

// addGap is given the file's name where the message does not say what was lost.
func (b *bundle) addGap(source health.Source, message, file string) {
	const longest = 500
	if message = logtail.Shorten(strings.Join(strings.Fields(mask.Text(message)), " "), longest); message == "" {
		return
	}
	if b.gaps.files == nil {
		b.gaps.files = map[string][]string{}
	}
	if b.gaps.files[message] == nil {
		b.gaps.first = append(b.gaps.first, health.Gap{Source: source, Message: message})
	}
	b.gaps.files[message] = append(b.gaps.files[message], file)
}

func (g *gaps) list() []health.Gap {
	const most = 100
	for i, gap := range g.first {
		if files := g.files[gap.Message]; files[0] != "" {
			g.first[i].Message += " (" + some(files) + ")"
		} else if len(files) > 1 {
			g.first[i].Message += fmt.Sprintf(" (%d times)", len(files))
		}
	}
	if more := len(g.first) - most; more > 1 {
		g.first[most].Message = fmt.Sprintf("and %d more failures", more)
		return g.first[:most+1]
	}
	return g.first
}
