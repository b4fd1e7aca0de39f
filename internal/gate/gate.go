// Package gate decides which results stop the pipeline, and so the exit code.
package gate

import (
	"slices"
	"time"

	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/phrase"
)

// defaultFailOn are the statuses that gate unless --fail-on says otherwise.
var defaultFailOn = []health.Status{health.Missing, health.Degraded, health.Unknown, health.Progressing}

// Gate is the user's say in what fails a run. Its zero value is the gate of a run without flags or config.
type Gate struct {
	// FailOn is nil for the default. Only an empty list that is not nil gates nothing.
	FailOn []health.Status
	Filter Filter
	// OnlyExpected limits the gate to the expected objects and what they own or depend on.
	OnlyExpected bool
	// Searched is set if the cluster was asked for each expected object. That one is there is then evidence enough.
	Searched bool
	Waivers  []Waiver
	// NoSelfWaivers takes away an object's right to waive itself by annotation.
	NoSelfWaivers bool
	// Baselines may be nil.
	Baselines       *Baselines
	Cluster         Cluster
	AllowEmpty      bool
	AllowIncomplete bool
}

// Cluster is what the gate needs to know of the snapshot beyond its verdicts.
type Cluster struct {
	Name string
	// Guessed is set if the name is only that of a file.
	Guessed bool
	InFleet bool
	// Shows tells whether the snapshot would hold objects of a kind in a namespace. If it is nil, it would.
	Shows func(kind health.GroupKind, namespace string) bool
}

// Decision is what the gate made of a diagnosis.
type Decision struct {
	// Results has one for each node, by Index, also for those that the filters hide.
	Results  []*health.Result
	ExitCode int
	// Problems are those that were given, marked where they are allowed, and the gate's own.
	Problems []health.Problem
	Notices  []string
	// Unmatched are the notices of waivers and filters that match nothing.
	Unmatched []string
	// Baseline is nil without one.
	Baseline *health.Comparison
}

// Shown gives the results that the filters let through.
func (d *Decision) Shown() []*health.Result {
	return slices.DeleteFunc(slices.Clone(d.Results), func(result *health.Result) bool { return result.Hidden })
}

// ruling is a decision in the making.
type ruling struct {
	Gate
	*Decision
	nodes []*diagnose.Node
}

// Decide says which verdicts gate, and gives the exit code. With OnlyExpected, the diagnosis must know its scope.
func (g Gate) Decide(nodes []*diagnose.Node, problems []health.Problem, now time.Time) *Decision {
	if g.FailOn == nil {
		g.FailOn = defaultFailOn
	}
	r := &ruling{g, &Decision{Results: g.newResults(nodes), Problems: slices.Clone(problems)}, nodes}
	r.Unmatched, r.Notices = slices.Concat(g.Filter.unmatched(nodes), r.waive(now)), g.Filter.hiddenAbsences(nodes)
	if g.Baselines != nil {
		baseline, notices := g.Baselines.choose(g.Cluster, nodes)
		r.Baseline, r.Notices = baseline.compare(nodes, r.Results, g), append(r.Notices, notices...)
	}
	for i, node := range nodes {
		result := r.Results[i]
		if result.Neighbour = g.OnlyExpected && !node.InScope; result.Neighbour {
			r.excuse(node, health.Excuse{Reason: health.NotExpected})
		}
		if result.Change == health.Unchanged {
			r.excuse(node, health.Excuse{Reason: health.InBaseline})
		}
		failsOn := slices.Contains(g.FailOn, node.Status)
		if !failsOn {
			r.excuse(node, health.Excuse{Reason: health.NotInFailOn})
		}
		result.Gates = failsOn && !result.Hidden && result.Excuse.Reason == ""
	}
	r.noticeUndated()
	r.conclude()
	return r.Decision
}

func (g Gate) newResults(nodes []*diagnose.Node) []*health.Result {
	all, results := make([]health.Result, len(nodes)), make([]*health.Result, len(nodes))
	for i, node := range nodes {
		all[i], results[i] = health.Result{Verdict: &node.Verdict, Hidden: !g.Filter.admits(node)}, &all[i]
		if label := node.Superseded(); label != "" {
			all[i].Excuse = health.Excuse{Reason: health.Superseded, Detail: label}
		}
		for _, root := range node.Roots {
			all[i].RootCauses = append(all[i].RootCauses, &all[root.Index])
		}
	}
	return results
}

// excusable is true of a node that needs a reason not to gate, and has none yet.
func (r *ruling) excusable(node *diagnose.Node) bool {
	return r.Results[node.Index].Excuse.Reason == "" && r.atStake(node)
}

func (r *ruling) atStake(node *diagnose.Node) bool {
	return node.Status.Unhealthy() || slices.Contains(r.FailOn, node.Status)
}

func (r *ruling) excuse(node *diagnose.Node, excuse health.Excuse) {
	if r.excusable(node) {
		r.Results[node.Index].Excuse = excuse
	}
}

// noticeUndated names the waits that matter and that the user's bound could not be applied to.
func (r *ruling) noticeUndated() {
	waits := slices.DeleteFunc(r.Shown(), func(result *health.Result) bool {
		return !r.nodes[result.Index].Undated || result.Status != health.Progressing || !result.Gates && result.Excuse.Reason != health.NotInFailOn
	})
	if len(waits) > 0 {
		what := phrase.FirstOf(waits[0].String(), len(waits))
		r.Notices = append(r.Notices, "--stuck-after cannot apply to "+what+": the dump does not say when the wait began")
	}
}
