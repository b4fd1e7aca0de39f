package snapshot

import (
	"slices"
	"strconv"
	"strings"
)

// disputes turns disagreements between origins into sides. One disagreement also parts the branches of the
// path on which the origins lie: if prod/services.yaml and test/services.yaml differ, so do prod/ and test/.
type disputes struct {
	camps map[string]*camp
	// known holds a signature of each dispute, since thousands of names give the same one.
	known map[string]bool
	// branches gives the stances of everything below a path prefix.
	branches map[string][]stance
}

type stance struct{ dispute, side int }

// pathBreaks also end a branch within a file's name, so that prod-pods.yaml goes with prod-services.yaml.
const pathBreaks = `/\-_.`

// nextBranch returns the origin up to the first break after the given length.
func nextBranch(origin string, length int) string {
	if i := strings.IndexAny(origin[length:], pathBreaks); i >= 0 {
		return origin[:length+i+1]
	}
	return origin
}

// open numbers a dispute, unless it is known already.
func (d *disputes) open(signature string) (dispute int, isNew bool) {
	if d.known[signature] {
		return 0, false
	}
	d.known[signature] = true
	return len(d.known), true
}

// between records that the origins, which are sorted, hold different objects under one name.
func (d *disputes) between(origins []string) {
	var camps []*camp
	var ids []int
	for _, origin := range origins {
		camps = append(camps, d.camps[origin])
		ids = append(ids, d.camps[origin].id)
	}
	slices.Sort(ids)
	if ids = slices.Compact(ids); len(ids) < 2 {
		return
	}
	var signature []byte
	for _, id := range ids {
		signature = append(strconv.AppendInt(signature, int64(id), 10), ' ')
	}
	if dispute, isNew := d.open(string(signature)); isNew {
		for _, camp := range camps {
			camp.take(dispute, camp.id)
		}
	}
	d.part(origins, 0)
}

// part opens a dispute wherever the origins, which share a prefix of that length, branch into different camps.
func (d *disputes) part(origins []string, length int) {
	var branches []string
	var sides []int
	sideOfCamp := map[*camp]int{}
	for start := 0; start < len(origins); {
		branch, end := nextBranch(origins[start], length), start+1
		for end < len(origins) && nextBranch(origins[end], length) == branch {
			end++
		}
		if end-start > 1 {
			d.part(origins[start:end], len(branch))
		}
		// An origin that is itself the fork, as a bundle with stray files in it is, has no branch to speak for.
		if len(branch) > length {
			camp := d.camps[origins[start]]
			if _, seen := sideOfCamp[camp]; !seen {
				sideOfCamp[camp] = len(sideOfCamp)
			}
			branches, sides = append(branches, branch), append(sides, sideOfCamp[camp])
		}
		start = end
	}
	if len(sideOfCamp) < 2 {
		return
	}
	if dispute, isNew := d.open("\x00" + strings.Join(branches, "\x00")); isNew {
		for i, branch := range branches {
			d.branches[branch] = append(d.branches[branch], stance{dispute, sides[i]})
		}
	}
}

// inherit gives an origin's camp the stances of every branch that the origin lies on.
func (d *disputes) inherit(origin string) {
	for length := 0; length < len(origin); {
		branch := nextBranch(origin, length)
		for _, stance := range d.branches[branch] {
			d.camps[origin].take(stance.dispute, stance.side)
		}
		length = len(branch)
	}
}
