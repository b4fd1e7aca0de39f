package wait

import (
	"slices"

	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/expect"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// finished remembers the objects that were Healthy and ask to be removed once they are done, as a Job with a TTL does.
// One that is gone in a later look has not gone missing.
type finished struct {
	objects []*snapshot.Object
	// alone is set if the last look showed nothing else.
	alone bool
}

func (f *finished) note(entries []*diagnose.Entry) {
	f.alone = true
	for _, entry := range entries {
		object := entry.Object
		if object == nil || object.Get("spec", "ttlSecondsAfterFinished").IsNull() {
			f.alone = false
			continue
		}
		// On its way out it is no longer Healthy, and has still finished.
		f.objects = slices.DeleteFunc(f.objects, func(old *snapshot.Object) bool {
			return old.Key() == object.Key() && (!object.Deleting || old.UID != object.UID)
		})
		if entry.Status == health.Healthy {
			f.objects = append(f.objects, object)
		}
	}
}

// restore puts those that are gone back among the printed objects, and drops kubectl's complaints about them.
func (f *finished) restore(printed []*snapshot.Object, notFound []expect.NotFound) ([]*snapshot.Object, []expect.NotFound) {
	// Given one file, kubectl prints none of its objects if any is not found, and the others must not pass unseen.
	if len(printed) == 0 && !f.alone {
		return printed, notFound
	}
	for _, old := range f.objects {
		if slices.ContainsFunc(printed, func(object *snapshot.Object) bool { return object.Key() == old.Key() }) {
			continue
		}
		printed = append(printed, old)
		notFound = slices.DeleteFunc(notFound, func(absent expect.NotFound) bool {
			return absent.Name == old.Name && kindname.Parse(absent.Resource).Matches(old.GroupKind())
		})
	}
	return printed, notFound
}
