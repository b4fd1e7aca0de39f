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

// of gives the bounds of the node's kind, else those of its nearest owner that has some, else the general ones.
// A Deployment's grace would be of no use if its pods had none.
func (t Timing) of(node *Node) Bounds {
	var bounds Bounds
	fill := func(from Bounds) {
		bounds = Bounds{StuckAfter: cmp.Or(bounds.StuckAfter, from.StuckAfter), Grace: cmp.Or(bounds.Grace, from.Grace)}
	}
	for ; node != nil; node = node.Parent {
		for _, withGroup := range []bool{true, false} {
			for _, ofKind := range t.Kinds {
				if ofKind.Kind.HasGroup == withGroup && ofKind.Kind.Matches(node.GroupKind()) {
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
	oldest := map[*Node]time.Time{}
	for _, node := range d.Nodes {
		if !node.Status.Unhealthy() || node.Since.IsZero() || node.supersession != nil {
			continue
		}
		for owner := node.Parent; owner != nil && owner.isUndatedWait(); owner = owner.Parent {
			if since, found := oldest[owner]; !found || node.Since.Before(since) {
				oldest[owner] = node.Since
			}
		}
	}
	for owner, since := range oldest {
		findings := slices.Clone(owner.Findings)
		findings[0].Since = since
		owner.setFindings(findings)
	}
}

func (e *Node) isUndatedWait() bool {
	return e.Status == health.Progressing && e.Since.IsZero() && !IsUndelivered(e.Finding)
}

func (d *Diagnosis) applyTiming(timing Timing) {
	for _, node := range d.Nodes {
		if !node.Status.Unhealthy() {
			continue
		}
		bounds := timing.of(node)
		if node.supersession != nil {
			// A run that is excused while it lasts may last as long as it likes.
			bounds.StuckAfter = nil
		}
		bounded := bounds.StuckAfter != nil && *bounds.StuckAfter > 0
		findings, dated := slices.Clone(node.Findings), false
		for i, finding := range findings {
			since := finding.Since
			if since.IsZero() && bounded && finding.Status == health.Progressing {
				since = node.unmetSince(finding)
			}
			if !since.IsZero() {
				findings[i], dated = bounds.apply(finding, d.snapshot.NowIn(node.Namespace).Sub(since)), true
			}
		}
		node.setFindings(findings)
		node.Undated = bounded && !dated
	}
}

// unmetSince is the time on the deciding condition, if that is not True. A policy leaves it out where the controller
// restamps it, but the wait has lasted at least that long.
func (e *Node) unmetSince(finding health.Finding) time.Time {
	condition := e.Object.Get(finding.Path...)
	if status := condition.Get("status").Text(); IsUndelivered(finding) || status != "False" && status != "Unknown" {
		return time.Time{}
	}
	since, _ := document.ParseTime(condition.Get("lastTransitionTime").Text())
	return since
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
