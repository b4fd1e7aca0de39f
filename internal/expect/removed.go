package expect

import (
	"cmp"
	"slices"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// removedByTTL judges an absent Job that asks to be removed once it has finished, by the Events that its last run left.
// With a TTL of 0, no look at the cluster may ever see it complete.
func removedByTTL(snap *snapshot.Snapshot, manifest *snapshot.Object, ref health.Ref, absent health.Finding) health.Finding {
	if manifest.Get("spec", "ttlSecondsAfterFinished").IsNull() {
		return absent
	}
	events := slices.DeleteFunc(slices.Clone(snap.AllEvents()), func(event *snapshot.Object) bool { return event.Regarding.Key() != ref.Key() })
	slices.SortStableFunc(events, func(a, b *snapshot.Object) int { return b.Observed.Compare(a.Observed) })
	for _, event := range events {
		switch reason := event.Get("reason").Text(); {
		case event.Regarding.UID != events[0].Regarding.UID:
		case reason == "Completed":
			return health.Finding{Status: health.Healthy, Reason: reason, Message: "it completed, and ttlSecondsAfterFinished has removed it"}
		case event.Get("type").Text() == "Warning" && event.Observed.Equal(events[0].Observed):
			absent.Message = "it is gone, and its last Event was " + reason + ": " + cmp.Or(event.Get("message").Text(), event.Get("note").Text())
		}
	}
	return absent
}
