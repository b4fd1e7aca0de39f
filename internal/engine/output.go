package engine

import (
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// Output is what a policy and the checks beside it say about one object. Its slices may be shared with other outputs.
type Output struct {
	Policy *health.Policy
	// Checks are those that ran.
	Checks []*health.Policy
	// Findings are worst first, and never empty.
	Findings []health.Finding
	Notes    []health.Note
	// Absent are the required objects that the snapshot lacks.
	Absent []Requirement
	// Edges are known only for unhealthy objects, and those that Request.Follow leads to.
	Edges      []Edge
	Superseded *Supersession
	// Deployed is what the replicas of one template agree in, where a check says so.
	Deployed document.Value
	// StandsAlone is set if the owner only hosts the object, so that a waiver of the owner does not reach it.
	StandsAlone bool

	related bool
	// failure is set if a policy or check failed; the only finding is then Unknown.
	failure *health.Problem
}

// Requirement is an object that must exist.
type Requirement struct {
	snapshot.Target
	Message string
	// Path is the field of the requiring object that asks for it.
	Path []string
}

// Edge leads to an object that the judged one depends on.
type Edge struct {
	To *snapshot.Object
	// Blocks is set if a failure is inherited across the edge; otherwise it only explains.
	Blocks bool
	// Blame makes To a cause whatever its own verdict.
	Blame *health.Note
}

// Supersession says that an object's state no longer matters.
type Supersession struct {
	Label        string
	UnlessFailed bool
	// IfOwnerHealthy leaves the say to the owner's policy.
	IfOwnerHealthy bool
}

var noHealth = []health.Finding{{Status: health.Unchecked, Reason: health.ReasonNoHealth, Message: "this kind has no health"}}

func (o *Output) fail(problem *health.Problem) {
	finding := health.Finding{Status: health.Unknown, Reason: health.ReasonPolicyError, Message: problem.String()}
	*o = Output{Policy: o.Policy, Checks: o.Checks, Findings: []health.Finding{finding}, failure: problem, related: true}
}

func (e *evaluator) absent(stated []statedRequirement) []Requirement {
	var absent []Requirement
	for _, requirement := range stated {
		target, named := e.target(requirement.target)
		if !named || e.snapshot.Get(e.subject.object, target) != nil {
			continue
		}
		if namespace := requirement.target.Get(keyNamespace); namespace.Equal(ast.InternedTerm("")) || e.snapshot.ClusterScoped(target) {
			target.Namespace = ""
		}
		absent = append(absent, Requirement{Target: target, Message: requirement.message, Path: requirement.path})
	}
	return absent
}

func (e *evaluator) edges(stated []statedEdge) []Edge {
	var edges []Edge
	for _, edge := range stated {
		if to := e.find(edge.to); to != nil && to != e.subject.object {
			edges = append(edges, Edge{To: to, Blocks: edge.blocks, Blame: edge.blame})
		}
	}
	return edges
}

// markCurrent marks the terminal findings that cannot be left over from an earlier spec.
func markCurrent(findings []health.Finding, object *snapshot.Object) []health.Finding {
	if !findings[0].Terminal || object.Generation == 0 {
		return findings
	}
	findings = slices.Clone(findings)
	for i, finding := range findings {
		observed := object.Get(append(slices.Clone(finding.Path), "observedGeneration")...)
		if observed == "" {
			observed = object.Get("status", "observedGeneration")
		}
		findings[i].Current = finding.Terminal && (object.Generation == 1 || observed.Result().Int() == object.Generation)
	}
	return findings
}
