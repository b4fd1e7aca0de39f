package diagnose

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/condcheck/condcheck/internal/health"
)

// group is an incident in the making: root causes that are alike, and all that they affect.
type group struct {
	roots   []*Entry
	members []*Entry
	subject *Entry
}

// likeness is equal for objects that fail in one way and stand in for one another.
type likeness struct {
	fingerprint, reason string
	// family keeps apart equal names in two clusters.
	family *Entry
}

func (e *Entry) likeness() likeness {
	reason, _ := e.AsCause()
	family := e
	if e.generated {
		for family = e.Parent; family != nil && family.generated; {
			family = family.Parent
		}
	}
	return likeness{e.Fingerprint, reason, family}
}

// Incidents groups what is wrong by root cause. It reads Gates and Hidden, so it runs after the gate.
func (d *Diagnosis) Incidents() []*health.Incident {
	var incidents []*health.Incident
	for _, g := range mergeBySubject(d.groupByRoot()) {
		incidents = append(incidents, g.incident())
	}
	rank := func(conditions ...bool) int {
		return slices.Index(append(conditions, true), true)
	}
	slices.SortStableFunc(incidents, func(a, b *health.Incident) int {
		return cmp.Or(rank(a.Gates)-rank(b.Gates),
			rank(a.Status.Failed(), a.Status.Pending())-rank(b.Status.Failed(), b.Status.Pending()),
			b.Impact.Severity()-a.Impact.Severity(), b.Status.Severity()-a.Status.Severity(),
			cmp.Compare(a.Subject.Namespace, b.Subject.Namespace), cmp.Compare(a.Subject.ID, b.Subject.ID))
	})
	seen := map[string]int{}
	for _, incident := range incidents {
		if seen[incident.Fingerprint]++; seen[incident.Fingerprint] > 1 {
			incident.Fingerprint = fingerprint(incident.Fingerprint, strconv.Itoa(seen[incident.Fingerprint]))
		}
	}
	return incidents
}

func (d *Diagnosis) groupByRoot() []*group {
	var groups []*group
	byLikeness, byRoot := map[likeness]*group{}, map[*Entry]*group{}
	for _, entry := range d.Entries {
		if !entry.Gates && (!entry.Status.Unhealthy() || entry.Excuse.Reason == health.Superseded) {
			continue
		}
		roots := entry.Roots
		if len(roots) == 0 {
			roots = []*Entry{entry}
		}
		for _, root := range roots {
			g := byRoot[root]
			if g == nil {
				if g = byLikeness[root.likeness()]; g == nil {
					g = &group{}
					groups, byLikeness[root.likeness()] = append(groups, g), g
				}
				g.roots, byRoot[root] = append(g.roots, root), g
			}
			if len(g.members) == 0 || g.members[len(g.members)-1] != entry {
				g.members = append(g.members, entry)
			}
		}
	}
	return groups
}

// mergeBySubject joins groups in which one object suffers from several causes of one sort, such as three unbound claims.
func mergeBySubject(groups []*group) []*group {
	type sort struct {
		subject      *Entry
		kind, reason string
	}
	var merged []*group
	bySort := map[sort]*group{}
	for _, g := range groups {
		if g.subject = g.chooseSubject(); g.subject == nil {
			continue
		}
		key := sort{g.subject, g.roots[0].Kind, g.roots[0].likeness().reason}
		if first := bySort[key]; first != nil {
			first.roots, first.members = append(first.roots, g.roots...), append(first.members, g.members...)
		} else {
			merged, bySort[key] = append(merged, g), g
		}
	}
	for _, g := range merged {
		g.roots, g.members = sortedUnique(g.roots), sortedUnique(g.members)
	}
	return merged
}

func (g *group) shown() []*Entry {
	return slices.DeleteFunc(slices.Clone(g.members), func(e *Entry) bool { return e.Hidden })
}

// chooseSubject prefers the one workload that suffers, since that is what people deploy and know by name.
// Where several do, or the cause is itself an outage, the cause heads the incident. It is nil if all is filtered out.
func (g *group) chooseSubject() *Entry {
	shown := g.shown()
	if len(shown) <= 1 {
		return cmp.Or(shown...)
	}
	isShown := setOf(shown)
	root := g.roots[0]
	if isShown[root] && root.Parent == nil && root.Impact == health.Down && root.Status.Failed() && root.Object != nil {
		return root
	}
	var owners []*Entry
	for _, member := range shown {
		if parent := member.Parent; isShown[parent] && !isShown[parent.Parent] && len(parent.causes) > 0 {
			owners = append(owners, parent)
		}
	}
	candidates := sortedUnique(owners)
	if len(candidates) == 0 {
		candidates = topmost(shown)
	}
	if len(candidates) > 1 && isShown[root] {
		return root
	}
	return candidates[0]
}

// topmost returns the entries that none of the others has as a cause.
func topmost(entries []*Entry) []*Entry {
	isCause := map[*Entry]bool{}
	for _, entry := range entries {
		if len(entry.causes) <= len(entries) {
			for _, cause := range entry.causes {
				isCause[cause] = true
			}
			continue
		}
		// One owner of thousands of unlike failures is in thousands of incidents, and must not be scanned in each.
		for _, other := range entries {
			isCause[other] = isCause[other] || entry.causedBy(other)
		}
	}
	return slices.DeleteFunc(slices.Clone(entries), func(e *Entry) bool { return isCause[e] })
}

func (e *Entry) causedBy(other *Entry) bool {
	_, found := slices.BinarySearchFunc(e.causes, other, func(a, b *Entry) int { return cmp.Compare(a.order, b.order) })
	return found
}

func setOf(entries []*Entry) map[*Entry]bool {
	set := make(map[*Entry]bool, len(entries))
	for _, entry := range entries {
		set[entry] = true
	}
	return set
}

func (g *group) incident() *health.Incident {
	shown := g.shown()
	others := slices.DeleteFunc(slices.Clone(shown), func(e *Entry) bool { return e == g.subject })
	tree, inTree := g.tree()
	incident := &health.Incident{
		Fingerprint: fingerprint(g.roots[0].Fingerprint, g.roots[0].likeness().reason),
		Impact:      g.subject.Impact,
		Gates:       slices.ContainsFunc(shown, func(e *Entry) bool { return e.Gates }),
		Subject:     &g.subject.Result,
		Resources:   results(append([]*Entry{g.subject}, others...)),
		RootCauses:  results(g.roots),
		Tree:        tree,
		Affected:    results(slices.DeleteFunc(topmost(shown), func(e *Entry) bool { return inTree[e] })),
	}
	if !incident.Gates {
		incident.Excuse = g.subject.Excuse
	}
	changes := []health.Change{"", health.Unchanged, health.Worse, health.New}
	for _, member := range shown {
		if member.Gates == incident.Gates && member.Status.WorseThan(incident.Status) {
			incident.Status = member.Status
		}
		if slices.Index(changes, member.Change) > slices.Index(changes, incident.Change) {
			incident.Change = member.Change
		}
	}
	if incident.Status == health.Missing && g.subject.Status == health.Degraded {
		incident.Status = health.Degraded
	}
	return incident
}
