package wait

import (
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/capture"
	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/document"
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
		if (entry.Status == health.Healthy || isComplete(object)) && !object.Get("spec", "ttlSecondsAfterFinished").IsNull() {
			f.objects = append(f.objects, beforeDeletion(object))
		} else {
			f.alone = false
		}
	}
}

// isComplete is for a TTL of 0, with which an object is on its way out as soon as it is done, and so never Healthy.
func isComplete(object *snapshot.Object) bool {
	conditions, _ := snapshot.ReadConditions(object.Get("status", "conditions"), nil)
	return object.Deleting && slices.ContainsFunc(conditions, func(c snapshot.Condition) bool { return c.Type == "Complete" && c.Status == "True" })
}

func beforeDeletion(object *snapshot.Object) *snapshot.Object {
	earlier, err := snapshot.NewObject(object.Body.Edit(func(path []string, _ document.Value) document.Change {
		switch strings.Join(path, ".") {
		case "metadata":
			return document.Enter
		case "metadata.deletionTimestamp":
			return document.Drop
		}
		return document.Keep
	}), object.Source)
	if err != nil {
		return object
	}
	earlier.Origin = object.Origin
	return earlier
}

// restore puts those that are gone back among the printed objects, and drops kubectl's complaints about them.
func (f *finished) restore(printed []*snapshot.Object, notFound []capture.NotFound) ([]*snapshot.Object, []capture.NotFound) {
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
		if i := slices.IndexFunc(notFound, func(absent capture.NotFound) bool {
			return absent.Name == old.Name && kindname.Parse(absent.Resource).Matches(old.GroupKind())
		}); i >= 0 {
			notFound = slices.Delete(notFound, i, i+1)
		}
	}
	return printed, notFound
}
