package diagnose

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/condcheck/condcheck/internal/engine"
	"github.com/condcheck/condcheck/internal/health"
)

var requirementPolicy = &health.Policy{
	Name:        "required",
	Title:       "Required object",
	Description: "An object that a manifest, the configuration or another object requires must be in the snapshot.",
}

// addAbsent lists each required object that is not there, once, however many ask for it.
func (d *Diagnosis) addAbsent(stated []Absence) {
	present := len(d.Nodes)
	for _, absence := range stated {
		node := d.absentNode(absence)
		node.Unplaced, node.Witnessed = absence.Unplaced, node.Witnessed || absence.Witnessed
		if node.Expected = true; absence.Manifest != nil {
			node.manifest, node.Manifest = absence.Manifest, &absence.Manifest.Source
		}
	}
	for i, node := range d.Nodes[:present] {
		if node.supersession != nil && !node.supersession.UnlessFailed {
			continue
		}
		for _, requirement := range d.judgement.Outputs[i].Absent {
			d.require(node, requirement)
		}
	}
	missing := d.Nodes[present:]
	slices.SortFunc(missing, func(a, b *Node) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.APIVersion, b.APIVersion),
			cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	for i, node := range missing {
		node.Index = present + i
	}
}

func (d *Diagnosis) require(by *Node, requirement engine.Requirement) {
	source := by.Object.Source
	source.Line = by.Object.Body.Line(requirement.Path)
	absent := d.absentNode(Absence{Ref: requirement.Ref(), Source: source, Finding: health.Finding{
		Status: health.Missing, Reason: health.ReasonNotFound,
		Message: cmp.Or(requirement.Message, "not found, and required by "+by.String()),
	}})
	absent.RequiredBy = append(absent.RequiredBy, by)
	by.links = append(by.links, link{to: absent, blocks: true})
	if !by.Status.Failed() && by.Status != health.Progressing {
		by.decide(health.Finding{
			Status: health.Degraded, Reason: health.ReasonBlocked, Path: requirement.Path,
			Message: fmt.Sprintf("requires %s, which is missing", absent.Ref),
		})
	}
}

func (d *Diagnosis) absentNode(absence Absence) *Node {
	if node := d.absent[absence.Ref.Key()]; node != nil {
		return node
	}
	node := &Node{Verdict: health.Verdict{
		Ref: absence.Ref, Source: absence.Source, Policy: requirementPolicy,
		Finding: absence.Finding, Findings: []health.Finding{absence.Finding},
	}}
	d.absent[absence.Ref.Key()] = node
	d.Nodes = append(d.Nodes, node)
	return node
}
