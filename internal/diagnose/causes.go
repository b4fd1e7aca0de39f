package diagnose

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/condcheck/condcheck/internal/engine"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/phrase"
)

// supersede hands an owner's supersession down to what it owns.
func (d *Diagnosis) supersede() {
	for _, node := range d.Nodes {
		if s := node.supersession; s != nil && s.IfOwnerHealthy && (node.Parent == nil || node.Parent.Status != health.Healthy) {
			node.supersession = nil
		}
	}
	for _, node := range d.Nodes {
		if !node.Status.Unhealthy() {
			continue
		}
		for owner := node.Parent; owner != nil && !lasting(node.supersession); owner = owner.Parent {
			if node.supersession == nil || lasting(owner.supersession) {
				node.supersession = owner.supersession
			}
		}
	}
}

func lasting(s *engine.Supersession) bool { return s != nil && !s.UnlessFailed }

func (e *Node) superseded() bool {
	return e.Status.Unhealthy() && (lasting(e.supersession) || e.supersession != nil && !e.Status.Failed())
}

// linkCauses gives each unhealthy node its edges, and a blocking one to each object that it owns.
func (d *Diagnosis) linkCauses() {
	for _, node := range d.Nodes {
		if node.Object == nil || !node.Status.Unhealthy() {
			continue
		}
		declared := map[*Node]bool{}
		for _, edge := range d.judgement.Outputs[node.Object.Index].Edges {
			to := d.Nodes[edge.To.Index]
			declared[to] = true
			node.links = append(node.links, link{to: to, blocks: edge.Blocks, blame: edge.Blame})
		}
		for _, owned := range d.owned(node) {
			if !declared[owned] {
				node.links = append(node.links, link{to: owned, blocks: true})
			}
		}
		node.links = slices.DeleteFunc(node.links, func(l link) bool {
			return l.blame == nil && (!l.to.Status.Unhealthy() || lasting(l.to.supersession) && !lasting(node.supersession))
		})
	}
}

// inheritFailures fails whatever is waiting for something that has failed.
func (d *Diagnosis) inheritFailures() {
	waiting := map[*Node][]*Node{}
	var failed []*Node
	for _, node := range d.Nodes {
		if node.Status.Failed() {
			failed = append(failed, node)
		}
		for _, l := range node.links {
			if l.blocks && node.Status == health.Progressing {
				waiting[l.to] = append(waiting[l.to], node)
			}
		}
	}
	for ; len(failed) > 0; failed = failed[1:] {
		for _, node := range waiting[failed[0]] {
			if node.Status == health.Progressing {
				node.Status, node.Inherited = health.Degraded, true
				failed = append(failed, node)
			}
		}
	}
}

func (d *Diagnosis) findRootCauses() {
	var linked []*Node
	for _, node := range d.Nodes {
		if node.Causes, node.Awaits = node.likeliestCauses(); len(node.Causes) > 0 {
			linked = append(linked, node)
		}
	}
	for _, node := range causesFirst(linked) {
		var roots []*Node
		for _, cause := range node.Causes {
			if roots = append(roots, cause.Roots...); len(cause.Roots) == 0 {
				roots = append(roots, cause)
			}
		}
		node.setRoots(SortedUnique(roots))
		if node.Inherited {
			node.nameBlocker()
		}
	}
}

// likeliestCauses passes over what is merely waiting, where something has failed.
func (e *Node) likeliestCauses() (causes, passedOver []*Node) {
	var failed, waiting []*Node
	for _, l := range e.links {
		switch {
		case l.blame != nil:
			l.to.Blame = cmp.Or(l.to.Blame, l.blame)
			failed = append(failed, l.to)
		case l.to.superseded() && !e.superseded():
		case l.to.Status.Failed():
			failed = append(failed, l.to)
		default:
			waiting = append(waiting, l.to)
		}
	}
	if len(failed) > 0 {
		return SortedUnique(failed), SortedUnique(waiting)
	}
	return SortedUnique(waiting), nil
}

func (e *Node) nameBlocker() {
	finding := e.Finding
	finding.Reason = health.ReasonBlocked
	if len(e.Roots) > 0 {
		root := e.Roots[0]
		reason, _ := root.AsCause()
		blocker := phrase.FirstOf(fmt.Sprintf("blocked by %s %s (%s)", root.Kind, root.Name, reason), len(e.Roots))
		if e.OwnMessage = finding.Message; finding.Message != "" {
			blocker = finding.Message + "; " + blocker
		}
		finding.Message = blocker
		if finding.Since.IsZero() {
			finding.Since = root.Since
		}
	}
	others := e.Findings[1:]
	if IsUndelivered(e.Findings[0]) {
		others = e.Findings
	}
	e.setFindings(append([]health.Finding{finding}, others...))
}
