package engine

import (
	"errors"
	"slices"
	"strconv"

	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/mask"
	"github.com/condcheck/condcheck/internal/snapshot"
)

func (e *evaluator) judge(object *snapshot.Object) {
	plan, out := e.plans[object.Index], &e.Outputs[object.Index]
	*out = Output{Policy: plan.policy, Checks: plan.checkNames, Findings: noHealth}
	e.begin(object)
	if problem := e.gather(plan, out); problem != nil {
		out.fail(problem)
	}
}

// gather runs the policy and then the checks, which can only add to what is wrong.
func (e *evaluator) gather(plan *plan, out *Output) *health.Problem {
	if plan.own != nil {
		e.checkGeneration()
		said, problem := e.ask(plan.own, plan.own.verdict)
		if problem != nil {
			return problem
		}
		if len(said.findings) == 0 && e.unreadable == nil {
			return new(plan.own.problem(ruleFindings, "the policy gave no finding"))
		}
		out.Findings, out.Notes, out.Absent = said.findings, said.notes, e.absent(said.requires)
	}
	overruled := false
	for _, check := range plan.checks {
		said, problem := e.ask(check, check.verdict)
		if problem != nil {
			return problem
		}
		if len(said.findings) > 0 && said.findings[0].Status.WorseThan(health.Healthy) {
			out.Findings, overruled = decisiveFirst(slices.Concat(out.Findings, said.findings)), overruled || check.overrules
		}
		out.Notes, out.Absent = append(slices.Clip(out.Notes), said.notes...), append(out.Absent, e.absent(said.requires)...)
	}
	if e.unreadable != nil && (len(out.Findings) == 0 || !out.Findings[0].Status.Unhealthy()) {
		out.Findings = []health.Finding{*e.unreadable}
	}
	if !out.Findings[0].Status.Unhealthy() && len(out.Absent) == 0 {
		return nil
	}
	out.Findings = markCurrent(out.Findings, e.subject.object)
	problem := e.gatherRelations(plan, out, func(t *task) *query { return t.relations })
	if overruled {
		out.Superseded = nil
	}
	return problem
}

// relate works out the edges of an object that judge passed over because nothing was wrong with it.
func (e *evaluator) relate(object *snapshot.Object) {
	if out := &e.Outputs[object.Index]; !out.related {
		e.begin(object)
		if problem := e.gatherRelations(e.plans[object.Index], out, func(t *task) *query { return t.edges }); problem != nil {
			out.fail(problem)
		}
	}
}

func (e *evaluator) gatherRelations(plan *plan, out *Output, queryOf func(*task) *query) *health.Problem {
	out.related = true
	for _, t := range append([]*task{plan.own}, plan.checks...) {
		if t == nil {
			continue
		}
		said, problem := e.ask(t, queryOf(t))
		if problem != nil {
			return problem
		}
		out.Edges, out.StandsAlone = append(out.Edges, e.edges(said.edges)...), out.StandsAlone || said.standsAlone
		if said.deployed != "" {
			out.Deployed = said.deployed
		}
		if said.superseded != nil && (out.Superseded == nil || said.superseded.outlasts(out.Superseded)) {
			out.Superseded = said.superseded
		}
	}
	return nil
}

// outlasts is true of a supersession without conditions, where the other has one.
func (s *Supersession) outlasts(other *Supersession) bool {
	return !s.UnlessFailed && !s.IfOwnerHealthy && (other.UnlessFailed || other.IfOwnerHealthy)
}

// checkGeneration notices a generation of the wrong type, which reads as none and would hide a stale status.
func (e *evaluator) checkGeneration() {
	if e.subject.object.Generation == 0 {
		e.number(&e.subject, pathGeneration, nil)
	}
}

// noteBuiltinError records a built-in that failed. Rego would pass over it in silence.
func (e *evaluator) noteBuiltinError() {
	if e.unreadable != nil || len(e.builtinErrors) == 0 {
		return
	}
	failure := e.builtinErrors[0]
	message := failure.Message
	if cause, ok := errors.AsType[*topdown.Error](failure.Unwrap()); ok {
		message = cause.Message
	}
	if failure.Location != nil {
		message += " (" + failure.Location.File + ":" + strconv.Itoa(failure.Location.Row) + ")"
	}
	e.unreadable = &health.Finding{
		Status: health.Unknown, Reason: health.ReasonMalformedField,
		Message: "the policy could not use a value: " + mask.Text(message),
	}
}
