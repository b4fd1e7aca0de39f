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

func (f *finished) note(entries []*diagnose.Node) {
	f.alone = true
	for _, entry := range entries {
		object := entry.Object
		if object == nil {
			f.alone = false
			continue
		}
		i := slices.IndexFunc(f.objects, func(old *snapshot.Object) bool { return old.Key() == object.Key() })
		if i >= 0 && object.Deleting && f.objects[i].UID == object.UID {
			continue // On its way out it is no longer Healthy, and has still finished.
		}
		if i >= 0 {
			f.objects = slices.Delete(f.objects, i, i+1)
		}
		if entry.Status == health.Healthy && !object.Get("spec", "ttlSecondsAfterFinished").IsNull() {
			f.objects = append(f.objects, object)
		} else {
			f.alone = false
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
		// kubectl names no namespace, so a second complaint is about another object.
		if i := slices.IndexFunc(notFound, func(absent expect.NotFound) bool {
			return absent.Name == old.Name && kindname.Parse(absent.Resource).Matches(old.GroupKind())
		}); i >= 0 {
			notFound = slices.Delete(notFound, i, i+1)
		}
	}
	return printed, notFound
}
