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
	var path trail
	for _, entry := range entries {
		for isOpen(entry) {
			origin := originOfCycle(path.findCycle(entry, isOpen), isOpen)
			origin.causes = slices.DeleteFunc(origin.causes, isOpen)
			path.cutAt(origin)
			settle(origin)
		}
	}
	return ordered
}

// trail is a walk along open causes. It is kept from one cycle to the next, so that no step is taken twice.
type trail struct {
	steps []*Entry
	// position starts at 1, and is 0 off the trail.
	position map[*Entry]int
	// skipped counts the causes of an entry that are known to be settled.
	skipped map[*Entry]int
}

func (t *trail) cutAt(entry *Entry) {
	for t.position[entry] > 0 {
		delete(t.position, t.steps[len(t.steps)-1])
		t.steps = t.steps[:len(t.steps)-1]
	}
}

// findCycle follows open causes, from the end of the trail or else from the entry, until they repeat.
func (t *trail) findCycle(entry *Entry, isOpen func(*Entry) bool) []*Entry {
	if t.position == nil {
		t.position, t.skipped = map[*Entry]int{}, map[*Entry]int{}
	}
	for len(t.steps) > 0 {
		last := t.steps[len(t.steps)-1]
		if t.cutAt(last); isOpen(last) {
			entry = last
			break
		}
	}
	for t.position[entry] == 0 {
		t.steps = append(t.steps, entry)
		t.position[entry] = len(t.steps)
		t.skipped[entry] += slices.IndexFunc(entry.causes[t.skipped[entry]:], isOpen)
		entry = entry.causes[t.skipped[entry]]
	}
	return t.steps[t.position[entry]-1:]
}

// originOfCycle prefers a member with a cause outside the cycle, then one that failed by itself.
func originOfCycle(cycle []*Entry, isOpen func(*Entry) bool) *Entry {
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
	return slices.MaxFunc(cycle, func(a, b *Entry) int { return likelihood(a) - likelihood(b) })
}
