package incident

import (
	"cmp"
	"time"

	"github.com/condcheck/condcheck/internal/diagnose"
)

// began is the start of the oldest trouble in the subject and in what it owns, where the incident's timeline starts.
// A cause elsewhere may be much older than its effect, so it counts only if those do not say.
func (g *group) began() time.Time {
	var own, elsewhere time.Time
	for _, member := range g.members {
		// What only waits, and was serving as it did, has been failing for no longer than its cause.
		if member.Inherited && member.Impact == "" {
			continue
		}
		for _, finding := range member.Findings {
			switch {
			case !finding.Status.Unhealthy() || g.subject.Status.Failed() && !finding.Status.Failed():
			case g.heads(member):
				own = earlier(own, finding.Since)
			default:
				elsewhere = earlier(elsewhere, finding.Since)
			}
		}
	}
	if g.subject.Inherited && g.subject.Impact == "" && g.subject.Since.After(cmp.Or(own, elsewhere)) {
		return g.subject.Since
	}
	return cmp.Or(own, elsewhere, g.subject.Since)
}

// heads is true of the subject, those that its line stands for, and what they own.
func (g *group) heads(node *diagnose.Node) bool {
	for ; node != nil; node = node.Parent {
		if likenessOf(node) == likenessOf(g.subject) {
			return true
		}
		if node.StandsAlone {
			break
		}
	}
	return false
}

// earlier passes over a time that is not known.
func earlier(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}
