package engine

import (
	"strconv"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/snapshot"
)

func (e *evaluator) judge(object *snapshot.Object) {
	task, verdict := e.tasks[object.Index], &e.Verdicts[object.Index]
	verdict.Policy = task.policy
	if task.noHealth && !object.Deleting {
		verdict.Findings, verdict.related = noHealth, true
		return
	}
	if task.program.broken != nil {
		verdict.fail(task.program.broken)
		return
	}
	e.begin(object, task)
	output, problem := e.askVerdict(task)
	if problem != nil {
		verdict.fail(problem)
		return
	}
	verdict.Findings, verdict.Notes = output.findings, output.notes
	verdict.Absent = e.absent(output.requires)
	if unreadable := e.unreadable(); unreadable != nil && (len(verdict.Findings) == 0 || !verdict.Findings[0].Status.Unhealthy()) {
		verdict.Findings = []health.Finding{*unreadable}
	}
	if len(verdict.Findings) == 0 {
		problem := task.program.problem(ruleFindings, "the policy gave no finding")
		verdict.fail(&problem)
		return
	}
	if verdict.Findings[0].Status.Unhealthy() || len(verdict.Absent) > 0 {
		verdict.Findings = markCurrent(verdict.Findings, object)
		e.askRelations(task, task.program.relations, verdict)
	}
}

// askVerdict evaluates the policy, unless an earlier object gave it the same answers.
func (e *evaluator) askVerdict(task *task) (*output, *health.Problem) {
	if task.program.needsObject {
		return e.ask(task, task.program.verdict)
	}
	known := e.memos[task]
	if known == nil {
		known = &memo{}
		e.memos[task] = known
	}
	if output := known.recall(e); output != nil {
		return output, nil
	}
	e.recording, e.exchanges = true, e.exchanges[:0]
	output, problem := e.ask(task, task.program.verdict)
	if e.recording = false; problem == nil && len(e.builtinErrors) == 0 {
		known.remember(e.exchanges, output)
	}
	return output, problem
}

func (e *evaluator) relate(object *snapshot.Object) {
	if verdict := &e.Verdicts[object.Index]; !verdict.related {
		task := e.tasks[object.Index]
		e.begin(object, task)
		e.askRelations(task, task.program.edges, verdict)
	}
}

func (e *evaluator) askRelations(task *task, q *query, verdict *Verdict) {
	verdict.related = true
	output, problem := e.ask(task, q)
	if problem != nil {
		verdict.fail(problem)
		return
	}
	verdict.Edges, verdict.Superseded = e.edges(output.edges), output.superseded
}

// unreadable is the finding for a field or a built-in that failed. Rego would pass over either in silence.
func (e *evaluator) unreadable() *health.Finding {
	if e.malformed != nil || len(e.builtinErrors) == 0 {
		return e.malformed
	}
	failure := e.builtinErrors[0]
	message := failure.Message
	if failure.Location != nil {
		message += " (" + failure.Location.File + ":" + strconv.Itoa(failure.Location.Row) + ")"
	}
	return &health.Finding{
		Status: health.Unknown, Reason: health.ReasonMalformedField,
		Message: "the policy could not use a value: " + message,
	}
}
