package snapshot

import (
	"cmp"
	"slices"
	"time"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/health"
)

func (s *Snapshot) indexEvents() map[objectName][]*Object {
	index := make(map[objectName][]*Object, len(s.events))
	for _, event := range s.events {
		key := objectName{event.Regarding.Kind, event.Regarding.Namespace, event.Regarding.Name}
		index[key] = append(index[key], event)
	}
	return index
}

// Events returns the object's Events, oldest first, without those of an earlier object of the same name.
func (s *Snapshot) Events(object *Object) []health.Event {
	candidates := s.eventsByObject[objectName{object.Kind, object.Namespace, object.Name}]
	if len(candidates) == 0 {
		return nil
	}
	created, _ := document.ParseTime(object.Get("metadata", "creationTimestamp").Text())
	var events []health.Event
	for _, candidate := range candidates {
		if !s.sees(object, candidate) || !concerns(candidate.Regarding, object) {
			continue
		}
		if event := decodeEvent(candidate.Body); event.Last.IsZero() || !event.Last.Before(created) {
			events = append(events, event)
		}
	}
	slices.SortFunc(events, func(a, b health.Event) int {
		return cmp.Or(a.Last.Compare(b.Last), cmp.Compare(a.Reason, b.Reason), cmp.Compare(a.Message, b.Message))
	})
	return events
}

func concerns(regarding *Regarding, object *Object) bool {
	// The kubelet gives a Node's name as its UID.
	if regarding.UID != "" && object.UID != "" && regarding.UID != regarding.Name {
		return regarding.UID == object.UID
	}
	return regarding.APIVersion == "" || regarding.GroupKind() == object.GroupKind()
}

// decodeEvent reads the core API's field names and those of events.k8s.io alike.
func decodeEvent(body document.Document) health.Event {
	firstTime := func(paths ...[]string) time.Time {
		for _, path := range paths {
			if at, ok := document.ParseTime(body.Get(path...).Text()); ok {
				return at.Truncate(time.Second)
			}
		}
		return time.Time{}
	}
	first := firstTime([]string{"firstTimestamp"}, []string{"deprecatedFirstTimestamp"},
		[]string{"eventTime"}, []string{"metadata", "creationTimestamp"})
	last := firstTime([]string{"series", "lastObservedTime"}, []string{"lastTimestamp"}, []string{"deprecatedLastTimestamp"})
	if last.IsZero() {
		last = first
	}
	return health.Event{
		Type:    body.Get("type").Text(),
		Reason:  body.Get("reason").Text(),
		Message: cmp.Or(body.Get("message").Text(), body.Get("note").Text()),
		Count:   int(cmp.Or(body.Get("series", "count").Result().Int(), body.Get("count").Result().Int(), body.Get("deprecatedCount").Result().Int(), 1)),
		First:   first,
		Last:    last,
	}
}
