package gate

import (
	"testing"
	"time"

	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
	"github.com/condcheck/condcheck/internal/snapshot"
)

func nodeWith(findings ...health.Finding) *diagnose.Node {
	ref := health.Ref{APIVersion: "apps/v1", Kind: "Deployment", Namespace: "shop", Name: "web"}
	return &diagnose.Node{Verdict: health.Verdict{Ref: ref, Finding: findings[0], Findings: findings}, Object: &snapshot.Object{Ref: ref}}
}

func TestExitCode(t *testing.T) {
	type statuses = []health.Status
	usual := Gate{}
	lenient := Gate{AllowEmpty: true, AllowIncomplete: true}
	for _, test := range []struct {
		gate     Gate
		statuses statuses
		problem  health.ProblemType
		want     int
	}{
		{usual, statuses{health.Healthy, health.Suspended, health.Unchecked}, "", 0},
		{usual, statuses{health.Unknown}, "", 3},
		{usual, statuses{health.Progressing, health.Missing, health.Progressing}, "", 1},
		{usual, statuses{health.Degraded}, health.Incomplete, 2},
		{usual, statuses{health.Unchecked}, "", 2},
		{usual, nil, "", 2},
		{lenient, nil, "", 0},
		{lenient, statuses{health.Degraded}, health.NotFound, 1},
		{lenient, statuses{health.Healthy}, health.Unreadable, 2},
		{lenient, statuses{health.Healthy}, health.OverLimit, 2},
		{Gate{FailOn: statuses{}}, statuses{health.Degraded}, "", 0},
		{Gate{FailOn: statuses{}}, statuses{health.Unknown}, health.PolicyError, 2},
		{Gate{FailOn: statuses{health.Suspended, health.Progressing}}, statuses{health.Progressing, health.Suspended}, "", 1},
	} {
		var problems []health.Problem
		if test.problem != "" {
			problems = []health.Problem{{Type: test.problem}}
		}
		var nodes []*diagnose.Node
		for i, status := range test.statuses {
			nodes = append(nodes, nodeWith(health.Finding{Status: status}))
			nodes[i].Index = i
		}
		if got := test.gate.Decide(nodes, problems, time.Time{}).ExitCode; got != test.want {
			t.Errorf("%+v: exit code %d", test, got)
		}
	}
}

func TestWhatAWaiverCovers(t *testing.T) {
	now := time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	type findings = []health.Finding
	crash, pull := health.Finding{Status: health.Degraded, Reason: "Crash"}, health.Finding{Status: health.Degraded, Reason: "Pull"}
	slow, unapplied := health.Finding{Status: health.Progressing, Reason: "Slow"}, health.Finding{Status: health.Progressing, Reason: health.ReasonNotApplied}
	for _, test := range []struct {
		name       string
		waiver     Waiver
		own, owner findings
		want       bool
	}{
		{"all terms match", Waiver{Kind: kindname.Parse("deploy"), Namespace: "sh*", Name: "web"}, findings{crash}, nil, true},
		{"one term does not", Waiver{Kind: kindname.Parse("deploy"), Namespace: "data", Name: "web"}, findings{crash}, nil, false},
		{"a name is no prefix", Waiver{Name: "we"}, findings{crash}, nil, false},
		{"just before its end", Waiver{Name: "web", Expires: now.Add(time.Second)}, findings{crash}, nil, true},
		{"at its end", Waiver{Name: "web", Expires: now}, findings{crash}, nil, false},
		{"a reason and a lesser wait", Waiver{Reason: "Crash"}, findings{crash, slow}, nil, true},
		{"a reason and another failure", Waiver{Reason: "Crash"}, findings{crash, pull}, nil, false},
		{"a reason that does not decide", Waiver{Reason: "Slow"}, findings{crash, slow}, nil, false},
		{"a reason and a deploy that never landed", Waiver{Reason: "Crash"}, findings{crash, unapplied}, nil, false},
		{"a wait and a deploy that never landed", Waiver{Reason: "Slow"}, findings{slow, unapplied}, nil, false},
		{"the owner's failure", Waiver{Reason: "Crash"}, findings{pull}, findings{crash}, true},
		{"the owner's wait, over a wait", Waiver{Reason: health.ReasonNotApplied}, findings{slow}, findings{unapplied}, true},
		{"the owner's wait, over a failure", Waiver{Reason: "Slow"}, findings{crash}, findings{slow}, false},
	} {
		node := nodeWith(test.own...)
		if test.owner != nil {
			node.Parent = nodeWith(test.owner...)
		}
		gate := Gate{Waivers: []Waiver{test.waiver}}
		result := gate.Decide([]*diagnose.Node{node}, nil, now).Results[0]
		if (result.Excuse.Reason == health.Waived) != test.want || result.Gates == test.want {
			t.Errorf("%s: gates is %t, with the excuse %q", test.name, result.Gates, result.Excuse.Reason)
		}
	}
}
