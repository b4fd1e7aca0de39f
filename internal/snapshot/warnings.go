package snapshot

import (
	"slices"
	"strings"
	"sync"

	"github.com/condcheck/condcheck/internal/health"
)

// Warning is a Warning Event, and the object that it is about.
type Warning struct {
	health.Event
	About *Object
}

// Warnings returns the Warning Events in the viewer's cluster whose message holds the words, oldest first.
// It leaves out those about objects that the snapshot lacks.
func (s *Snapshot) Warnings(viewer *Object, words string) []Warning {
	search, _ := s.warnings.LoadOrStore(words, sync.OnceValue(func() []Warning { return s.searchWarnings(words) }))
	all := search.(func() []Warning)() // The map holds nothing else.
	return slices.DeleteFunc(slices.Clone(all), func(w Warning) bool { return !s.sees(viewer, w.About) })
}

func (s *Snapshot) searchWarnings(words string) []Warning {
	var found []Warning
	for _, object := range s.Objects {
		// Most Events need not be decoded.
		if !slices.ContainsFunc(s.eventsByObject[objectName{object.Kind, object.Namespace, object.Name}], isWarning) {
			continue
		}
		for _, event := range s.Events(object) {
			if event.Type == "Warning" && strings.Contains(event.Message, words) {
				found = append(found, Warning{event, object})
			}
		}
	}
	slices.SortStableFunc(found, func(a, b Warning) int { return a.Last.Compare(b.Last) })
	return found
}

func isWarning(event *Object) bool { return event.Get("type").Text() == "Warning" }
