package diagnose

import "slices"

// causesFirst orders entries so that each comes after its causes. It cuts each cycle at the member
// that is likeliest to have begun it.
func causesFirst(entries []*Entry) []*Entry {
	open := make(map[*Entry]int, len(entries))
	effects := map[*Entry][]*Entry{}
	for _, entry := range entries {
		open[entry] = 0
	}
	isOpen := func(entry *Entry) bool {
		_, found := open[entry]
		return found
	}
	for _, entry := range entries {
		for _, cause := range entry.causes {
			if isOpen(cause) {
				open[entry]++
				effects[cause] = append(effects[cause], entry)
			}
		}
	}
	ordered := make([]*Entry, 0, len(entries))
	settle := func(first *Entry) {
		delete(open, first)
		for queue := []*Entry{first}; len(queue) > 0; queue = queue[1:] {
			ordered = append(ordered, queue[0])
			for _, effect := range effects[queue[0]] {
				if !isOpen(effect) {
					continue
				}
				if open[effect]--; open[effect] == 0 {
					delete(open, effect)
					queue = append(queue, effect)
				}
			}
		}
	}
	for _, entry := range entries {
		if waits, found := open[entry]; found && waits == 0 {
			settle(entry)
		}
	}
	for _, entry := range entries {
		for isOpen(entry) {
			origin := originOfCycle(entry, isOpen)
			origin.causes = slices.DeleteFunc(origin.causes, isOpen)
			settle(origin)
		}
	}
	return ordered
}

// originOfCycle follows open causes until they repeat. Of that cycle it prefers a member
// with a cause outside it, then one that failed by itself.
func originOfCycle(entry *Entry, isOpen func(*Entry) bool) *Entry {
	position := map[*Entry]int{}
	var path []*Entry
	for position[entry] == 0 {
		path = append(path, entry)
		position[entry] = len(path)
		entry = entry.causes[slices.IndexFunc(entry.causes, isOpen)]
	}
	likelihood := func(member *Entry) int {
		switch {
		case slices.ContainsFunc(member.causes, func(cause *Entry) bool { return !isOpen(cause) }):
			return 2
		case member.Status.Failed() && !member.inherited:
			return 1
		default:
			return 0
		}
	}
	return slices.MaxFunc(path[position[entry]-1:], func(a, b *Entry) int { return likelihood(a) - likelihood(b) })
}
