package wording

import (
	"slices"
	"testing"
	"time"

	"github.com/condcheck/condcheck/internal/health"
)

func TestPhrases(t *testing.T) {
	now := time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)
	recorded := &health.Report{CapturedAt: now, ClockSource: health.ClockBundle}
	inferred := &health.Report{CapturedAt: now, ClockSource: health.ClockInferred}
	for _, test := range []struct{ got, want string }{
		{Count(1, "replaced pod"), "1 replaced pod"},
		{Count(1002003, "Pod"), "1,002,003 Pods"},
		{Count(2, "pod of a finished Job"), "2 pods of a finished Job"},
		{Count(2, "Ingress"), "2 Ingresses"},
		{Count(2, "NetworkPolicy"), "2 NetworkPolicies"},
		{Count(2, "Gateway"), "2 Gateways"},
		{Count(2, "Endpoints"), "2 Endpoints"},
		{Duration(8 * time.Second), "8s"},
		{Duration(3*time.Hour + 12*time.Minute + time.Second), "3h12m"},
		{Duration(12*time.Minute + 30*time.Second), "12m"},
		{Duration(49 * time.Hour), "2d1h"},
		{Lasted(recorded, now.Add(-time.Minute)), "for 1m"},
		{Lasted(inferred, now.Add(-time.Minute)), "for at least 1m"},
		{Lasted(recorded, now.Add(time.Minute)), ""},
		{Lasted(recorded, time.Time{}), ""},
		{Shorten("0123456789abcdefghij", 15), "0123 […] ghij"},
		{List([]string{"a", "b", "c"}, 2, Name), "a, b and 1 more"},
		{Saying("Failed", "Failed: no disk", LimitsFor(false)), "Failed: no disk"},
		{Saying("Failed", "Failed", LimitsFor(false)), "Failed"},
		{FieldPath([]string{"status", "conditions", "1", "example.com/x", "y"}), `status.conditions[1]["example.com/x"].y`},
		{LogLine("\x1b[1;31mred\x1b[0m\tx \x1b[2J"), "red    x \x1b[2J"},
	} {
		if test.got != test.want {
			t.Errorf("got %q, want %q", test.got, test.want)
		}
	}
}

func resultOf(verdict health.Verdict) *health.Result { return &health.Result{Verdict: &verdict} }

func TestAPassedDeadlineIsNotCalledHopeless(t *testing.T) {
	for reason, want := range map[string]string{
		health.ReasonPastDeadline: "terminal: past its deadline",
		"DeadlineExceeded":        "terminal: waiting will not help",
	} {
		if got := Finality(resultOf(health.Verdict{Finding: health.Finding{Reason: reason, Terminal: true}})); got != want {
			t.Errorf("%s: got %q, want %q", reason, got, want)
		}
	}
}

func TestStepsDrawATreeAndCountTheRest(t *testing.T) {
	node := func(name string, children ...*health.Tree) *health.Tree {
		return &health.Tree{Result: resultOf(health.Verdict{Ref: health.Ref{Name: name}}), Children: children}
	}
	steps, more := Steps(node("top", node("a", node("b"), node("c")), node("d", node("e"), node("f"))), Limits{Steps: 5})
	var got []string
	for _, step := range steps {
		got = append(got, step.Branch+step.Result.Name)
	}
	if want := []string{"├ a", "│ ├ b", "│ └ c", "└ d", "  ├ e"}; !slices.Equal(got, want) || more != 1 {
		t.Errorf("got %q and %d more", got, more)
	}
}

func TestAnAbsentObjectIsNamedOnce(t *testing.T) {
	absent := func(name string) *health.Tree {
		result := resultOf(health.Verdict{})
		result.Status, result.Kind, result.Namespace, result.Name = health.Missing, "Part", "garden", name
		return &health.Tree{Result: result}
	}
	top := &health.Tree{Result: resultOf(health.Verdict{}), Children: []*health.Tree{absent("vpa"), absent("vpa-2")}}
	top.Result.Reason, top.Result.Message = "NotFound", "Part garden/vpa-2: it does not exist"
	if steps, _ := Steps(top, LimitsFor(false)); len(steps) != 1 || steps[0].Result.Name != "vpa" || steps[0].Branch != "└ " {
		t.Errorf("got %+v", steps)
	}
}
