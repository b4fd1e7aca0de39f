package drift

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/condcheck/condcheck/internal/document"
)

// identifying are the fields that tell the items of a list apart. The first that an item has counts.
var identifying = [][]string{{"mountPath"}, {"name"}, {"metadata", "name"}, {"alert"}, {"host"}, {"key"}, {"containerPort"}}

// mostKept bounds the partners that are weighed for an item that agrees with none.
const mostKept = 200

// identity gives the field that names an item, and the name. Both are empty if it has none.
func identity(item document.Value) (field []string, name string) {
	for _, field := range identifying {
		if name := item.Get(field...).Plain(); name != "" {
			return field, name
		}
	}
	return nil, ""
}

// list pairs the items of a manifest's list with those of the live one, whatever their order.
type list struct {
	at           place
	wanted, live []document.Value
	taken        []bool
	// named gives the positions of the live items by the identifying field and its value.
	named map[[2]string][]int
}

func compareItems(found []Difference, at place, wanted, live []document.Value) []Difference {
	l := list{at: at, wanted: wanted, live: live, taken: make([]bool, len(live)), named: map[[2]string][]int{}}
	for position, item := range live {
		l.named[[2]string{}] = append(l.named[[2]string{}], position)
		for _, field := range identifying {
			if name := item.Get(field...).Plain(); name != "" {
				l.named[[2]string{field[0], name}] = append(l.named[[2]string{field[0], name}], position)
			}
		}
	}
	// Items that agree are paired first, so that one which differs cannot take another's partner.
	var open [][]pairing
	for i := range wanted {
		if pairings := l.pairings(i); len(pairings) > 0 && pairings[0].position >= 0 && len(pairings[0].differences) == 0 {
			l.taken[pairings[0].position] = true
		} else if len(pairings) > 0 {
			open = append(open, pairings)
		}
	}
	for _, pairings := range open {
		best := pairings[slices.IndexFunc(pairings, func(p pairing) bool { return p.position < 0 || !l.taken[p.position] })]
		if best.position >= 0 {
			l.taken[best.position] = true
		}
		found = append(found, best.differences...)
	}
	return found
}

// pairing is what would differ if an item stood for the live one at a position. A negative one is for its absence.
type pairing struct {
	position    int
	differences []Difference
}

// pairings gives the possible partners of an item, the likeliest first and its absence last.
// It gives none for an item that need not be there.
func (l *list) pairings(i int) []pairing {
	item := l.wanted[i]
	field, name := identity(item)
	label, candidates := strconv.Itoa(i), l.named[[2]string{}]
	if field != nil {
		label, candidates = name, l.named[[2]string{field[0], name}]
	}
	if item.IsNull() || l.isOverridden(i, name) {
		return nil
	}
	// The search begins at the item's own position, where it nearly always ends.
	start, _ := slices.BinarySearch(candidates, i)
	var pairings []pairing
	for n := range candidates {
		position := candidates[(start+n)%len(candidates)]
		p := pairing{position, compare(nil, l.at.item(label, position), item, l.live[position])}
		if len(p.differences) == 0 {
			return []pairing{p}
		}
		if len(pairings) < mostKept {
			pairings = append(pairings, p)
		}
	}
	slices.SortStableFunc(pairings, func(a, b pairing) int { return cmp.Compare(a.distance(), b.distance()) })
	return append(pairings, pairing{-1, []Difference{l.at.item(label, -1).differs(Absent, item, "")}})
}

// distance counts a field that is absent for more than one that has changed, since it may stand for many.
func (p pairing) distance() int {
	distance := 0
	for _, difference := range p.differences {
		if distance++; difference.State == Absent {
			distance++
		}
	}
	return distance
}

// isOverridden is true of a variable that is set again further on. Merging may keep only the last, which is what counts.
func (l *list) isOverridden(i int, name string) bool {
	return name != "" && l.at.keys[len(l.at.keys)-1] == "env" &&
		slices.ContainsFunc(l.wanted[i+1:], func(later document.Value) bool { return later.Get("name").Plain() == name })
}
