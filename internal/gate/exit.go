package gate

import (
	"slices"

	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/health"
)

// conclude gives the exit code.
func (r *ruling) conclude() {
	for i, problem := range r.Problems {
		if problem.Type.Partial() {
			r.Problems[i].Allowed = r.AllowIncomplete
		}
	}
	blocking := func(p health.Problem) bool { return !p.Allowed }
	if cause := r.nothingToJudge(); cause != "" && !slices.ContainsFunc(r.Problems, blocking) {
		r.Problems = append(r.Problems, health.Problem{
			Type: health.Empty, Allowed: r.AllowEmpty, Message: "nothing to judge: " + cause,
		})
	}
	for _, result := range r.Results {
		if result.Gates && !result.Status.Pending() {
			r.ExitCode = health.ExitFailed
			break
		} else if result.Gates {
			r.ExitCode = health.ExitPending
		}
	}
	if r.ExitCode == health.ExitPass && !slices.ContainsFunc(r.Problems, blocking) {
		r.Problems = append(r.Problems, r.excusedNotFound(r.nodes)...)
	}
	if slices.ContainsFunc(r.Problems, blocking) {
		r.ExitCode = health.ExitError
	}
}

// excusedNotFound keeps a waiver or a filter from turning a kubectl that failed into a pass.
func (g Gate) excusedNotFound(nodes []*diagnose.Node) []health.Problem {
	i := slices.IndexFunc(nodes, func(node *diagnose.Node) bool { return node.Witnessed })
	if i < 0 {
		return nil
	}
	if !slices.ContainsFunc(nodes, func(node *diagnose.Node) bool { return node.Object != nil }) {
		return []health.Problem{{Type: health.NotFound, Message: nodes[i].Message + ", and printed no object"}}
	}
	return []health.Problem{{
		Type: health.NotFound, Allowed: g.AllowIncomplete,
		Message: nodes[i].Message + ", so the dump may be incomplete (--allow-incomplete accepts this)",
	}}
}

func (r *ruling) nothingToJudge() string {
	const remedy = " (--allow-empty accepts this)"
	var read, shown, judged, inScope bool
	for _, node := range r.nodes {
		hidden := r.Results[node.Index].Hidden
		searched := r.Searched && node.Expected
		hasVerdict := !hidden && (node.Status != health.Unchecked || searched)
		read, shown = read || node.Object != nil || node.Witnessed || searched, shown || !hidden
		judged, inScope = judged || hasVerdict, inScope || hasVerdict && node.InScope
	}
	switch {
	case !read:
		return "the input holds no objects, Events aside; check that the command which made it succeeded" + remedy
	case !shown:
		return "the filters match no object" + remedy
	case !judged:
		return "every object is Unchecked, so there is no evidence of health" + remedy
	case r.OnlyExpected && !inScope:
		return "--only-expected leaves no object that has a verdict" + remedy
	default:
		return ""
	}
}
