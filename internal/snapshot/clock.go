package snapshot

import (
	"slices"
	"time"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/health"
)

const (
	// collectionTime is how much older than what was then collected a record from the start of collection may be.
	collectionTime = 30 * time.Minute
	// strayGap is a silence that no capture of a running cluster holds at its end.
	strayGap = 24 * time.Hour
)

// captureTime trusts a bundle's record unless something was observed after it. Strays do not count, and are returned.
func captureTime(bundles []health.Bundle, objects []*Object) (now time.Time, source health.ClockSource, strays []*Object) {
	var recorded time.Time
	for _, bundle := range bundles {
		recorded = later(recorded, bundle.CapturedAt)
	}
	observed, strays := newestObservation(objects, later(recorded, usualHeartbeat(objects)))
	switch {
	case !recorded.IsZero() && observed.Sub(recorded) < collectionTime:
		now, source = recorded, health.ClockBundle
	case !observed.IsZero():
		now, source = observed, health.ClockInferred
	default:
		source = health.ClockNone
	}
	return now.UTC().Truncate(time.Second), source, strays
}

// newestObservation passes over a few objects that are dated long after all others and after the anchor, a time
// that is known to be close to the capture. Without an anchor, such an object may simply be new in a quiet cluster.
func newestObservation(objects []*Object, anchor time.Time) (newest time.Time, strays []*Object) {
	var late []*Object
	dated := 0
	for _, object := range objects {
		if !object.Observed.IsZero() {
			dated++
		}
		if !anchor.IsZero() && object.Observed.After(anchor) {
			late = append(late, object)
		} else {
			newest = later(newest, object.Observed)
		}
	}
	slices.SortStableFunc(late, func(a, b *Object) int { return a.Observed.Compare(b.Observed) })
	few := (dated + 10) / 20 // one in twenty, rounded
	for i, object := range late {
		if len(late)-i <= few && object.Observed.Sub(later(newest, anchor)) > strayGap {
			return newest, late[i:]
		}
		newest = object.Observed
	}
	return newest, nil
}

// usualHeartbeat is the median among the Nodes that still report, so that one with a wrong clock is outvoted.
// A kubelet reports every five minutes.
func usualHeartbeat(objects []*Object) time.Time {
	var beats []time.Time
	for _, object := range objects {
		if object.Kind != "Node" || object.APIVersion != "v1" {
			continue
		}
		conditions, _ := ReadConditions(object.Get("status", "conditions"), nil)
		for _, c := range conditions {
			if beat, ok := document.ParseTime(c.Raw.Get("lastHeartbeatTime").Text()); ok && c.Type == "Ready" && c.Status != "Unknown" {
				beats = append(beats, beat)
			}
		}
	}
	if len(beats) == 0 {
		return time.Time{}
	}
	slices.SortFunc(beats, time.Time.Compare)
	return beats[len(beats)/2]
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
