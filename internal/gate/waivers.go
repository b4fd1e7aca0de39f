package gate

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
)

// IgnoreAnnotation lets an object waive itself. Its value is "true" or a justification.
const IgnoreAnnotation = "condcheck.io/ignore"

// Waiver excuses the objects that match all of its terms. An empty term matches anything.
type Waiver struct {
	Kind kindname.Name
	// Namespace and Name are patterns, as for path.Match.
	Namespace     string
	Name          string
	Selector      labels.Selector
	Reason        string
	Justification string
	// Expires is the first moment at which the waiver no longer holds, or zero.
	Expires time.Time
	Source  health.Source
}

// covers is true if the waiver names the entry or one of its owners.
// A reason must then be that of each failure of the entry itself, so that waiving one never hides another.
func (w *Waiver) covers(entry *diagnose.Entry) bool {
	for named := entry; named != nil; named = named.Parent {
		if w.names(named) && (w.Reason == "" || w.accountsFor(entry) || w.accountsFor(named)) {
			return true
		}
	}
	return false
}

func (w *Waiver) names(entry *diagnose.Entry) bool {
	like := func(pattern, text string) bool {
		matched, _ := path.Match(pattern, text)
		return pattern == "" || matched
	}
	return w.Kind.Matches(entry.GroupKind()) && like(w.Namespace, entry.Namespace) && like(w.Name, entry.Name) &&
		(w.Selector == nil || entry.Labelled() != nil && entry.Labelled().Matches(w.Selector))
}

func (w *Waiver) accountsFor(entry *diagnose.Entry) bool {
	return entry.Reason == w.Reason && !slices.ContainsFunc(entry.Findings, func(f health.Finding) bool {
		return f.Status.Failed() && f.Reason != w.Reason
	})
}

// waive excuses what the waivers and the annotation cover, and returns notices of unused and expired waivers.
func (g *Gate) waive(entries []*diagnose.Entry, now time.Time) []string {
	used := make([]bool, len(g.Waivers))
	for _, entry := range entries {
		if !g.atStake(entry) {
			continue
		}
		for i := range g.Waivers {
			if waiver := &g.Waivers[i]; !expired(waiver.Expires, now) && waiver.covers(entry) {
				used[i] = true
				g.excuse(entry, health.Excuse{Reason: health.Waived, Detail: waiver.Justification})
			}
		}
		if justification := annotation(entry); g.HonorAnnotation && justification != "" {
			g.excuse(entry, health.Excuse{Reason: health.Waived, Detail: justification})
		}
	}
	g.waiveConsequences(entries)

	var notices []string
	for i, waiver := range g.Waivers {
		if expired(waiver.Expires, now) {
			notices = append(notices, fmt.Sprintf("%s: the waiver %q expired at %s", waiver.Source, waiver.Justification, waiver.Expires.Format(time.RFC3339)))
		} else if !used[i] {
			notices = append(notices, fmt.Sprintf("%s: the waiver %q is unused: it matches nothing that is wrong", waiver.Source, waiver.Justification))
		}
	}
	return notices
}

// waiveConsequences excuses what suffers only from waived causes, and absent objects that only waived ones need.
func (g *Gate) waiveConsequences(entries []*diagnose.Entry) {
	waived := func(e *diagnose.Entry) bool { return e.Excuse.Reason == health.Waived }
	for _, entry := range entries {
		needed := slices.ContainsFunc(entry.RequiredBy, func(by *diagnose.Entry) bool { return !waived(by) })
		if len(entry.RequiredBy) > 0 && !entry.Expected && !needed {
			g.excuse(entry, entry.RequiredBy[0].Excuse)
		}
	}
	for _, entry := range entries {
		unexplained := slices.ContainsFunc(entry.Roots, func(root *diagnose.Entry) bool {
			return !waived(root) || entry.Status.Failed() && !root.Status.Failed()
		})
		notApplied := slices.ContainsFunc(entry.Findings, func(f health.Finding) bool { return f.Reason == health.ReasonNotApplied })
		if len(entry.Roots) > 0 && !unexplained && !notApplied {
			g.excuse(entry, entry.Roots[0].Excuse)
		}
	}
}

// annotation returns the justification with which the entry or one of its owners waives itself.
func annotation(entry *diagnose.Entry) string {
	for ; entry != nil && entry.Object != nil; entry = entry.Parent {
		value := strings.TrimSpace(entry.Object.Body.Get("metadata", "annotations", IgnoreAnnotation).String())
		switch strings.ToLower(value) {
		case "", "false", "no", "off", "0":
		case "true":
			return "annotation " + IgnoreAnnotation
		default:
			return "annotation " + IgnoreAnnotation + ": " + value
		}
	}
	return ""
}
