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
	// Cluster, Namespace and Name are patterns, as for path.Match.
	Cluster       string
	Namespace     string
	Name          string
	Selector      labels.Selector
	Reason        string
	Justification string
	// Expires is the first moment at which the waiver no longer holds, or zero.
	Expires time.Time
	Source  health.Source
}

func (w *Waiver) names(node *diagnose.Node) bool {
	like := func(pattern, text string) bool {
		matched, _ := path.Match(pattern, text)
		return pattern == "" || matched
	}
	// A cluster's name may hold slashes, as an ARN does, and * is to pass over those.
	flat := func(name string) string { return strings.ReplaceAll(name, "/", "\x00") }
	return (w.Cluster == "" || node.Cluster != "" && like(flat(w.Cluster), flat(node.Cluster))) &&
		w.Kind.Matches(node.GroupKind()) && like(w.Namespace, namespaceOf(node.Ref)) && like(w.Name, node.Name) &&
		(w.Selector == nil || node.Labelled() != nil && node.Labelled().Matches(w.Selector))
}

// expired treats an unknown time as too late: a waiver that cannot be shown to hold does not.
func expired(expires, now time.Time) bool {
	return !expires.IsZero() && (now.IsZero() || !now.Before(expires))
}

// steward is the owner whose waiver reaches the node.
func steward(node *diagnose.Node) *diagnose.Node {
	if node.StandsAlone {
		return nil
	}
	return node.Parent
}

// faults are the reasons that a node gates for: its worst findings, and a spec that has not arrived.
func faults(node *diagnose.Node) []string {
	var reasons []string
	for _, f := range node.Findings {
		if (f.Status == node.Status || f.Status.Failed() || diagnose.IsUndelivered(f)) && !slices.Contains(reasons, f.Reason) {
			reasons = append(reasons, f.Reason)
		}
	}
	return reasons
}

// covering returns the waivers that excuse the node, or none. A waiver reaches what its object owns.
// Waivers by reason must between them account for every fault, so that waiving one never hides another.
func covering(waivers []*Waiver, node *diagnose.Node) []*Waiver {
	var found, byReason []*Waiver
	for _, waiver := range waivers {
		for named := node; named != nil; named = steward(named) {
			if !waiver.names(named) {
				continue
			}
			if waiver.Reason == "" {
				found = append(found, waiver)
			} else {
				byReason = append(byReason, waiver)
			}
			break
		}
	}
	for subject := node; subject != nil && len(byReason) > 0; subject = steward(subject) {
		reasons := faults(subject)
		matching := slices.DeleteFunc(slices.Clone(byReason), func(w *Waiver) bool { return !slices.Contains(reasons, w.Reason) })
		open := slices.ContainsFunc(reasons, func(reason string) bool {
			return !slices.ContainsFunc(matching, func(w *Waiver) bool { return w.Reason == reason })
		})
		// An owner's waived reason speaks for what it owns only as far as it explains: a wait does not explain a crash.
		if !open && (subject == node || subject.Status.Failed() || subject.Status.Pending() && !node.Status.Failed()) {
			return append(found, matching...)
		}
	}
	return found
}

// waive excuses what the waivers and the annotation cover, and returns notices of unused and expired waivers.
func (r *ruling) waive(now time.Time) []string {
	var valid []*Waiver
	for i, waiver := range r.Waivers {
		if !expired(waiver.Expires, now) {
			valid = append(valid, &r.Waivers[i])
		}
	}
	used := map[*Waiver]bool{}
	for _, node := range r.nodes {
		if !r.atStake(node) {
			continue
		}
		for _, waiver := range covering(valid, node) {
			used[waiver] = true
			r.excuse(node, health.Excuse{Reason: health.Waived, Detail: waiver.Justification})
		}
		if justification := annotation(node); !r.NoSelfWaivers && justification != "" {
			r.excuse(node, health.Excuse{Reason: health.Waived, Detail: justification})
		}
	}
	r.waiveConsequences()

	var notices []string
	for i, waiver := range r.Waivers {
		var what string
		switch {
		case used[&r.Waivers[i]]:
			continue
		case !expired(waiver.Expires, now):
			what = "is unused: it excuses nothing that is wrong"
		case now.IsZero():
			what = "counts as expired, since the snapshot holds no time; give one with --now"
		default:
			what = "expired at " + waiver.Expires.Format(time.RFC3339)
		}
		notices = append(notices, fmt.Sprintf("%s: the waiver %q %s", waiver.Source, waiver.Justification, what))
	}
	return notices
}

// annotation returns the justification with which the node or one of its owners waives itself.
func annotation(node *diagnose.Node) string {
	for ; node != nil && node.Labelled() != nil; node = steward(node) {
		value := strings.TrimSpace(node.Labelled().Get("metadata", "annotations", IgnoreAnnotation).Text())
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
