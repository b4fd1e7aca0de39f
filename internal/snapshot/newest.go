package snapshot

import (
	"slices"
	"sync"
	"time"

	"github.com/condcheck/condcheck/internal/document"
)

// listKey identifies one of the snapshot's own lists, none of which ever changes.
type listKey struct {
	first **Object
	size  int
}

// newestFirst sorts a list once, however many objects ask for it.
func (s *Snapshot) newestFirst(list []*Object) []*Object {
	if len(list) < 2 {
		return list
	}
	key := listKey{&list[0], len(list)}
	build, _ := s.byAge.LoadOrStore(key, sync.OnceValue(func() []*Object { return sortedByAge(list) }))
	return build.(func() []*Object)() // The map holds nothing else.
}

func sortedByAge(list []*Object) []*Object {
	created := make(map[*Object]time.Time, len(list))
	for _, object := range list {
		created[object], _ = document.ParseTime(object.Get("metadata", "creationTimestamp").Plain())
	}
	return slices.SortedStableFunc(slices.Values(list), func(a, b *Object) int { return created[b].Compare(created[a]) })
}
