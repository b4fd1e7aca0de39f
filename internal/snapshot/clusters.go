package snapshot

import "slices"

// clusters knows which origins cannot be the same cluster. It does not change once built.
type clusters struct {
	// camps is empty where nothing suggests more than one cluster.
	camps map[string]*camp
}

// camp is a set of origins that are known to be one cluster.
type camp struct {
	id int
	// sides gives the camp's side in each dispute that it has a part in.
	sides map[int]int
}

// bothSides marks a dispute that a camp straddles, and that so says nothing about it.
const bothSides = -1

// sees reports whether an object of one origin may be related to an object of another.
func (c *clusters) sees(from, to string) bool {
	if len(c.camps) == 0 {
		return true
	}
	a, b := c.camps[from], c.camps[to]
	if a == b || a == nil || b == nil {
		return true
	}
	if len(a.sides) > len(b.sides) {
		a, b = b, a
	}
	for dispute, side := range a.sides {
		if other, involved := b.sides[dispute]; involved && other != side && side != bothSides && other != bothSides {
			return false
		}
	}
	return true
}

func (c *camp) take(dispute, side int) {
	if c.sides == nil {
		c.sides = map[int]int{}
	}
	if taken, involved := c.sides[dispute]; involved && taken != side {
		side = bothSides
	}
	c.sides[dispute] = side
}

// clusterEvidence gathers what UIDs say about origins. A shared UID outweighs any disagreement,
// since an object that was deleted and made again also has two.
type clusterEvidence struct {
	// parent is a union-find forest of origins.
	parent map[string]string
	// rivals are sets of origins that hold different objects under one name.
	rivals [][]string
}

func (e *clusterEvidence) agree(same copies) {
	for _, object := range same[1:] {
		e.join(same[0].Origin, object.Origin)
	}
}

func (e *clusterEvidence) disagree(origins []string) {
	slices.Sort(origins)
	origins = slices.Compact(origins)
	if len(origins) > 1 && (len(e.rivals) == 0 || !slices.Equal(origins, e.rivals[len(e.rivals)-1])) {
		e.rivals = append(e.rivals, origins)
	}
}

func (e *clusterEvidence) join(a, b string) {
	if a, b = e.root(a), e.root(b); a != b {
		if e.parent == nil {
			e.parent = map[string]string{}
		}
		e.parent[max(a, b)] = min(a, b)
	}
}

func (e *clusterEvidence) root(origin string) string {
	for {
		parent, joined := e.parent[origin]
		if !joined {
			return origin
		}
		if grandparent, joined := e.parent[parent]; joined {
			e.parent[origin] = grandparent
		}
		origin = parent
	}
}

// joinOwners puts each object's origin with its owner's.
func (e *clusterEvidence) joinOwners(objects []*Object) {
	const contested = "\x00"
	holders := make(map[string]string, len(objects))
	for _, object := range objects {
		if uid := knownUID(object.UID); uid != "" {
			// Made-up dumps reuse UIDs, and such a UID proves nothing.
			if holder, seen := holders[uid]; !seen {
				holders[uid] = object.Origin
			} else if e.root(holder) != e.root(object.Origin) {
				holders[uid] = contested
			}
		}
	}
	for _, object := range objects {
		for _, owner := range object.Owners {
			if holder, held := holders[owner.UID]; held && holder != contested {
				e.join(holder, object.Origin)
			}
		}
	}
}

func (e *clusterEvidence) clusters(objects []*Object) *clusters {
	if len(e.rivals) == 0 {
		return &clusters{}
	}
	e.joinOwners(objects)
	camps := map[string]*camp{}
	for _, object := range objects {
		camps[object.Origin] = nil
	}
	origins := make([]string, 0, len(camps))
	for origin := range camps {
		origins = append(origins, origin)
	}
	slices.Sort(origins)
	for i, origin := range origins {
		// A root is the least origin of its set, so it has its camp by now.
		if camps[origin] = camps[e.root(origin)]; camps[origin] == nil {
			camps[origin] = &camp{id: i}
		}
	}

	disputes := disputes{camps: camps, known: map[string]bool{}, branches: map[string][]stance{}}
	for _, rivals := range e.rivals {
		disputes.between(rivals)
	}
	if len(disputes.known) == 0 {
		return &clusters{}
	}
	for _, origin := range origins {
		disputes.inherit(origin)
	}
	return &clusters{camps: camps}
}
