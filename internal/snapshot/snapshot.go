package snapshot

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/condcheck/condcheck/internal/health"
)

// Snapshot is one dump, indexed. It is safe for concurrent use.
type Snapshot struct {
	// Objects holds everything but Events, ordered by kind, group, namespace and name.
	Objects []*Object
	Now     time.Time
	Clock   health.ClockSource
	// Clocks replace Now in some namespaces.
	Clocks map[string]time.Time
	// Strays are dated long after all else, and had no say in Now.
	Strays  []*Object
	Bundles []health.Bundle

	clusters  *clusters
	kinds     map[string][]*kindIndex
	byKind    [][]*Object
	ownership ownership
	collected map[collectionKey][]string
	logs      []PodLog
	events    []*Object

	eventsByObject map[objectName][]*Object
	logsByPod      func() map[objectName][]PodLog
	postings       sync.Map
	byAge          sync.Map
	warnings       sync.Map
}

// kindIndex holds the objects of one group and kind, as slices of Snapshot.Objects.
type kindIndex struct {
	group       string
	all         []*Object
	byNamespace map[string][]*Object
}

type objectName struct{ kind, namespace, name string }

type collectionKey struct {
	health.GroupKind
	namespace string
}

// New merges duplicates and builds the indexes. The time comes from the input; SetTime overrides it.
func New(input *Input) *Snapshot {
	merged, clusters := merge(input.Objects)
	s := &Snapshot{
		Objects:   make([]*Object, 0, len(merged)),
		Bundles:   input.Bundles,
		clusters:  clusters,
		collected: map[collectionKey][]string{},
		logs:      input.Logs,
	}
	for _, object := range merged {
		if object.Regarding != nil {
			s.events = append(s.events, object)
		} else {
			s.Objects = append(s.Objects, object)
		}
	}
	s.Objects = sorted(s.Objects)
	for i, object := range s.Objects {
		object.Index = i
	}
	for _, collection := range input.Collected {
		key := collectionKey{collection.GroupKind, collection.Namespace}
		s.collected[key] = append(s.collected[key], collection.Origin)
	}
	s.Now, s.Clock, s.Strays = captureTime(input.Bundles, merged)
	if s.Clock == health.ClockInferred {
		s.Clocks = separateClocks(input.Paths, merged)
	}
	var indexing sync.WaitGroup
	indexing.Go(func() { s.eventsByObject = s.indexEvents() })
	s.indexKinds()
	s.indexOwners()
	indexing.Wait()
	s.logsByPod = sync.OnceValue(s.indexLogs)
	return s
}

// SetTime replaces the time that the input gave.
func (s *Snapshot) SetTime(now time.Time, source health.ClockSource) {
	s.Now, s.Clock, s.Clocks, s.Strays = now.UTC(), source, nil, nil
}

// sorted sorts each kind by itself, side by side.
func sorted(objects []*Object) []*Object {
	byKind := map[health.GroupKind][]*Object{}
	for _, object := range objects {
		kind := object.GroupKind()
		byKind[kind] = append(byKind[kind], object)
	}
	var sorters sync.WaitGroup
	for _, ofKind := range byKind {
		sorters.Go(func() { slices.SortFunc(ofKind, compareNames) })
	}
	sorters.Wait()
	objects = objects[:0]
	for _, kind := range slices.SortedFunc(maps.Keys(byKind), func(a, b health.GroupKind) int {
		return cmp.Or(strings.Compare(a.Kind, b.Kind), strings.Compare(a.Group, b.Group))
	}) {
		objects = append(objects, byKind[kind]...)
	}
	return objects
}

func compareNames(a, b *Object) int {
	if order := strings.Compare(a.Namespace, b.Namespace); order != 0 {
		return order
	}
	if order := strings.Compare(a.Name, b.Name); order != 0 {
		return order
	}
	return cmp.Or(strings.Compare(a.UID, b.UID), strings.Compare(a.Origin, b.Origin))
}

func (s *Snapshot) indexKinds() {
	s.kinds = map[string][]*kindIndex{}
	s.byKind = runs(s.Objects, (*Object).GroupKind)
	for _, ofKind := range s.byKind {
		first := ofKind[0]
		index := &kindIndex{group: first.GroupKind().Group, all: ofKind, byNamespace: map[string][]*Object{}}
		for _, inNamespace := range runs(ofKind, func(o *Object) string { return o.Namespace }) {
			index.byNamespace[inNamespace[0].Namespace] = inNamespace
		}
		s.kinds[first.Kind] = append(s.kinds[first.Kind], index)
	}
}

// runs cuts a sorted slice wherever the key changes.
func runs[K comparable](objects []*Object, key func(*Object) K) [][]*Object {
	var out [][]*Object
	for start := 0; start < len(objects); {
		end, first := start+1, key(objects[start])
		for end < len(objects) && key(objects[end]) == first {
			end++
		}
		out = append(out, objects[start:end:end])
		start = end
	}
	return out
}

// ByKind returns the objects in runs of one group and kind.
func (s *Snapshot) ByKind() [][]*Object { return s.byKind }

// AllEvents returns the Events, which Objects leaves out.
func (s *Snapshot) AllEvents() []*Object { return s.events }

// Logs returns the log tails of a pod.
func (s *Snapshot) Logs(object *Object) []health.Log {
	var logs []health.Log
	for _, log := range s.logsByPod()[objectName{object.Kind, object.Namespace, object.Name}] {
		if s.clusters.sees(object.Origin, log.Origin) {
			logs = append(logs, log.Log)
		}
	}
	return logs
}

func (s *Snapshot) indexLogs() map[objectName][]PodLog {
	index := map[objectName][]PodLog{}
	for _, log := range s.logs {
		key := objectName{"Pod", log.Namespace, log.Pod}
		index[key] = append(index[key], log)
	}
	return index
}

// sees reports whether two objects may be related. A nil viewer sees every cluster.
func (s *Snapshot) sees(from, to *Object) bool {
	return from == nil || from.Origin == to.Origin || s.clusters.sees(from.Origin, to.Origin)
}
