package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
	"github.com/condcheck/condcheck/internal/phrase"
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

// of gives the bounds of the entry's kind, else those of its nearest owner that has some, else the general ones.
// A Deployment's grace would be of no use if its pods had none.
func (t Timing) of(entry *Entry) Bounds {
	var bounds Bounds
	fill := func(from Bounds) {
		bounds = Bounds{StuckAfter: cmp.Or(bounds.StuckAfter, from.StuckAfter), Grace: cmp.Or(bounds.Grace, from.Grace)}
	}
	for ; entry != nil; entry = entry.Parent {
		for _, withGroup := range []bool{true, false} {
			for _, ofKind := range t.Kinds {
				if ofKind.Kind.HasGroup == withGroup && ofKind.Kind.Matches(entry.GroupKind()) {
					fill(ofKind.Bounds)
				}
			}
		}
	}
	fill(t.Bounds)
	return bounds
}

// dateOwners gives a wait without a start, as a StatefulSet's is, that of the oldest trouble in what the object owns.
func (d *Diagnosis) dateOwners() {
	oldest := map[*Entry]time.Time{}
	for _, entry := range d.Entries {
		if !entry.Status.Unhealthy() || entry.Since.IsZero() || entry.supersession != nil {
			continue
		}
		for owner := entry.Parent; owner != nil && owner.isUndatedWait(); owner = owner.Parent {
			if since, found := oldest[owner]; !found || entry.Since.Before(since) {
				oldest[owner] = entry.Since
			}
		}
	}
	for owner, since := range oldest {
		findings := slices.Clone(owner.Findings)
		findings[0].Since = since
		owner.setFindings(findings)
	}
}

func (e *Entry) isUndatedWait() bool {
	return e.Status == health.Progressing && e.Since.IsZero() && !IsUndelivered(e.Finding)
}

func (d *Diagnosis) applyTiming(timing Timing) {
	for _, entry := range d.Entries {
		if !entry.Status.Unhealthy() {
			continue
		}
		bounds := timing.of(entry)
		if entry.supersession != nil {
			// A run that is excused while it lasts may last as long as it likes.
			bounds.StuckAfter = nil
		}
		bounded := bounds.StuckAfter != nil && *bounds.StuckAfter > 0
		findings, dated := slices.Clone(entry.Findings), false
		for i, finding := range findings {
			since := finding.Since
			if since.IsZero() && bounded && finding.Status == health.Progressing {
				since = entry.unmetSince(finding)
			}
			if !since.IsZero() {
				findings[i], dated = bounds.apply(finding, d.snapshot.Now.Sub(since)), true
			}
		}
		if entry.setFindings(findings); bounded && !dated {
			d.undated = append(d.undated, entry)
		}
	}
}

// unmetSince is the time on the deciding condition, if that is not True. A policy leaves it out where the controller
// restamps it, but the wait has lasted at least that long.
func (e *Entry) unmetSince(finding health.Finding) time.Time {
	condition := e.Object.Get(finding.Path...)
	if status := condition.Get("status").Text(); IsUndelivered(finding) || status != "False" && status != "Unknown" {
		return time.Time{}
	}
	since, _ := document.ParseTime(condition.Get("lastTransitionTime").Text())
	return since
}

// Notices names the waits that a bound of the user's could not be applied to. It reads Gates, so it runs after the gate.
func (d *Diagnosis) Notices() []string {
	waits := slices.DeleteFunc(slices.Clone(d.undated), func(e *Entry) bool {
		return e.Status != health.Progressing || e.Hidden || !e.Gates && e.Excuse.Reason != health.NotInFailOn
	})
	if len(waits) == 0 {
		return nil
	}
	what := phrase.FirstOf(waits[0].String(), len(waits))
	return []string{"--stuck-after cannot apply to " + what + ": the dump does not say when the wait began"}
}

func (b Bounds) apply(finding health.Finding, age time.Duration) health.Finding {
	if b.StuckAfter != nil {
		finding.StuckAfter = *b.StuckAfter
	}
	young := b.Grace != nil && *b.Grace > 0 && age < *b.Grace
	switch {
	case finding.Status == health.Progressing && finding.StuckAfter > 0 && age >= finding.StuckAfter && !young:
		finding.Status = health.Degraded
		finding.Message = fmt.Sprintf("%s (stuck for over %s)", finding.Message, phrase.Duration(finding.StuckAfter))
	case finding.Status == health.Degraded && !finding.Terminal && young:
		finding.Status = health.Progressing
		finding.Message = fmt.Sprintf("%s (within the grace period of %s)", finding.Message, phrase.Duration(*b.Grace))
	}
	return finding
}
