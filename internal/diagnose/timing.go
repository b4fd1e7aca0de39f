package diagnose

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
)

// Bounds says how long states may last. Nil is not set; zero switches a bound off.
type Bounds struct {
	// StuckAfter turns a longer wait into a failure, in place of the policy's own bound.
	StuckAfter *time.Duration
	// Grace turns a younger failure into a wait, unless it is terminal.
	Grace *time.Duration
}

// KindBounds are the bounds for one kind.
type KindBounds struct {
	Kind kindname.Name
	Bounds
}

// Timing holds the bounds for all kinds, and those that replace them for some.
type Timing struct {
	Bounds
	Kinds []KindBounds
}

func (t Timing) of(kind health.GroupKind) Bounds {
	bounds := t.Bounds
	// Kind.group is applied after Kind, and so wins.
	for _, withGroup := range []bool{false, true} {
		for _, entry := range t.Kinds {
			if entry.Kind.HasGroup != withGroup || !entry.Kind.Matches(kind) {
				continue
			}
			if entry.StuckAfter != nil {
				bounds.StuckAfter = entry.StuckAfter
			}
			if entry.Grace != nil {
				bounds.Grace = entry.Grace
			}
		}
	}
	return bounds
}

func (d *Diagnosis) applyTiming(timing Timing) {
	for _, entry := range d.Entries {
		if !entry.Status.Unhealthy() {
			continue
		}
		bounds := timing.of(entry.GroupKind())
		if entry.supersession != nil {
			// A run that is excused while it lasts may last as long as it likes.
			bounds.StuckAfter = nil
		}
		findings := slices.Clone(entry.Findings)
		for i, finding := range findings {
			if !finding.Since.IsZero() {
				findings[i] = bounds.apply(finding, d.snapshot.Now.Sub(finding.Since))
			}
		}
		entry.setFindings(findings)
	}
}

func (b Bounds) apply(finding health.Finding, age time.Duration) health.Finding {
	if b.StuckAfter != nil {
		finding.StuckAfter = *b.StuckAfter
	}
	young := b.Grace != nil && *b.Grace > 0 && age < *b.Grace
	switch {
	case finding.Status == health.Progressing && finding.StuckAfter > 0 && age >= finding.StuckAfter && !young:
		finding.Status = health.Degraded
		finding.Message = fmt.Sprintf("%s (stuck for over %s)", finding.Message, shortDuration(finding.StuckAfter))
	case finding.Status == health.Degraded && !finding.Terminal && young:
		finding.Status = health.Progressing
		finding.Message = fmt.Sprintf("%s (within the grace period of %s)", finding.Message, shortDuration(*b.Grace))
	}
	return finding
}

func shortDuration(d time.Duration) string {
	return strings.Replace(strings.Replace(d.String(), "m0s", "m", 1), "h0m", "h", 1)
}
