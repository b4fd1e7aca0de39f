package engine_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/condcheck/condcheck/internal/catalog"
	"github.com/condcheck/condcheck/internal/engine"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/loader"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// header takes six lines, so a policy's rules begin at line 7.
const header = `# METADATA
# custom:
#   kinds:
#     example.com: [Widget]
package widget

`

const widget = "apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: w, namespace: a, uid: u1, generation: 2}\n"

func newEngine(t *testing.T, rules string, options engine.Options) (*engine.Engine, error) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "widget.rego")
	if err := os.WriteFile(file, []byte(header+rules), 0o600); err != nil {
		t.Fatal(err)
	}
	policies, err := catalog.Load(catalog.Options{Paths: []string{file}})
	if err != nil {
		t.Fatal(err)
	}
	return engine.New(policies, options)
}

// judge returns the verdict on the dump's first object.
func judge(t *testing.T, rules, dump string, options engine.Options) (engine.Output, *engine.Judgement) {
	t.Helper()
	input, judgement := judgeAll(t, rules, dump, options)
	return judgement.Outputs[input.Objects[0].Index], judgement
}

func judgeAll(t *testing.T, rules, dump string, options engine.Options) (*snapshot.Input, *engine.Judgement) {
	t.Helper()
	e, err := newEngine(t, rules, options)
	if err != nil {
		t.Fatal(err)
	}
	input, err := loader.Load(t.Context(), []string{"-"}, loader.Options{Stdin: strings.NewReader(dump)})
	if err != nil || len(input.Problems) > 0 {
		t.Fatal(err, input.Problems)
	}
	snap := snapshot.New(input)
	snap.SetTime(time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC), health.ClockFlag)
	judgement, err := e.Judge(t.Context(), snap, engine.Request{Polarities: true})
	if err != nil {
		t.Fatal(err)
	}
	return input, judgement
}

func TestPoliciesThatDoNotCompile(t *testing.T) {
	for name, c := range map[string]struct{ rules, want string }{
		"syntax":      {"findings := {", "widget.rego:7: unexpected eof"},
		"unsafe":      {"findings contains x", "widget.rego:7: var x is unsafe"},
		"network":     {`findings := http.send({})`, "widget.rego:7: http.send is forbidden"},
		"dns":         {`findings := net.lookup_ip_addr("a")`, "net.lookup_ip_addr is forbidden"},
		"clock":       {`findings := time.now_ns()`, "time.now_ns is forbidden"},
		"environment": {`findings := opa.runtime()`, "opa.runtime is forbidden"},
		"randomness":  {`findings := rand.intn("a", 2)`, "rand.intn is forbidden"},
		"schema refs": {`findings := json.verify_schema({})`, "json.verify_schema is forbidden"},
		"validity":    {`findings := crypto.x509.parse_and_verify_certificates("")`, "is forbidden"},
		"by with":     {"findings := x if x := count({}) with count as http.send", "widget.rego:7"},
		"admission":   {`findings := [input.review.object.status]`, "widget.rego:7: there is no admission request at input.review"},
		"a reference": {`findings := [snapshot.owner(input).status.phase]`, "a look-up gives only a reference"},
		"references":  {`findings := [pod.status | some pod in snapshot.owned(input)]`, "a look-up gives only a reference"},
		"no findings": {"verdict := 1", "has no `findings` rule"},
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := newEngine(t, c.rules, engine.Options{}); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v, want %q", err, c.want)
			}
		})
	}
}

func TestPoliciesThatFailWhileRunning(t *testing.T) {
	const waiting = `findings := [{"status": "Progressing", "reason": "R"}]` + "\n"
	for name, c := range map[string]struct{ rules, want string }{
		"silent":      {`findings contains 1 if input.name == "other"`, "widget.rego:7: the policy gave no finding"},
		"undefined":   {`findings := [] if input.name == "other"`, "the policy gave no finding"},
		"bad status":  {`findings := [{"status": "Fine", "reason": "R"}]`, "widget.rego:7: malformed result: findings/0/status"},
		"missing":     {`findings := [{"status": "Missing", "reason": "R"}]`, "findings/0/status"},
		"unknown key": {`findings := [{"status": "Healthy", "reason": "R", "termnal": true}]`, "termnal"},
		"not a list":  {`findings := "Healthy"`, "expected array"},
		"bad edge":    {waiting + `edges := [{"type": "needs", "to": {}}]`, "widget.rego:8: malformed result: edges/0/type"},
		"conflict":    {"findings := [1] if input.name\nfindings := [2] if input.kind", "widget.rego:8: rule data.widget.findings produced conflicting values"},
		"misuse":      {`findings := policy.unknown_key("bda", {"bad", "ready"})`, `widget.rego:7: the key "bda" is not known; did you mean "bad"?`},
		"endless": {
			"findings contains 1 if {\nr := numbers.range(1, 9999)\nsome a in r\nsome b in r\nsome c in r\na + b + c < 0\n}",
			"widget.rego:7: the policy did not finish within its time limit",
		},
	} {
		t.Run(name, func(t *testing.T) {
			options := engine.Options{}
			if name == "endless" {
				options.Timeout = 20 * time.Millisecond
			}
			verdict, judgement := judge(t, c.rules, widget+"---\n"+strings.Replace(widget, "name: w, namespace: a, uid: u1", "name: x", 1), options)
			if got := verdict.Findings[0]; got.Status != health.Unknown || got.Reason != health.ReasonPolicyError {
				t.Errorf("verdict is %+v", got)
			}
			problems := judgement.Problems
			if len(problems) != 1 || !strings.Contains(problems[0].String(), c.want) || !strings.HasSuffix(problems[0].Message, "and 1 more") {
				t.Errorf("got %v, want one problem with %q for both objects", problems, c.want)
			}
		})
	}
}

func TestOrderOfFindings(t *testing.T) {
	verdict, _ := judge(t, `findings := [
		{"status": "Healthy", "reason": "Fine"},
		{"status": "Progressing", "reason": "still going on"},
		{"status": "Degraded", "reason": "A", "message": "a"},
		{"status": "Degraded", "reason": "Repeat", "message": "a"},
		{"status": "Degraded", "reason": "Ranked", "message": "r", "rank": 1},
		{"status": "Degraded", "reason": "Terminal", "message": "t", "terminal": true},
	]`, widget, engine.Options{})
	var reasons []string
	for _, finding := range verdict.Findings {
		reasons = append(reasons, finding.Reason)
	}
	if got, want := strings.Join(reasons, " "), "Terminal Ranked A StillGoingOn"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTerminalFindingIsCurrentOnlyIfTheGenerationShowsIt(t *testing.T) {
	const rules = `findings := [{"status": "Degraded", "reason": "R", "terminal": true, "path": "status.conditions.0"}]`
	for dump, want := range map[string]bool{
		widget: false,
		strings.Replace(widget, "generation: 2", "generation: 1", 1):                               true,
		widget + "status: {observedGeneration: 2}":                                                 true,
		widget + "status: {observedGeneration: 1}":                                                 false,
		widget + "status: {conditions: [{type: A, observedGeneration: 2}]}":                        true,
		widget + "status: {observedGeneration: 2, conditions: [{type: A, observedGeneration: 1}]}": false,
	} {
		if verdict, _ := judge(t, rules, dump, engine.Options{}); verdict.Findings[0].Current != want {
			t.Errorf("%s: Current is not %v", dump, want)
		}
	}
}

func TestRelations(t *testing.T) {
	verdict, _ := judge(t, `
findings := [{"status": "Progressing", "reason": "R"}]
requires := [{"kind": "Secret", "name": "here"}, {"apiVersion": "x.io/v2", "kind": "Class", "name": "gone", "namespace": ""}]
edges := [
	{"type": "explains", "to": {"kind": "Secret", "name": "here"}, "reason": "KeyNotFound"},
	{"type": "blocks", "to": {"kind": "Secret", "name": "dangling"}},
	{"type": "blocks", "to": input},
	{"type": "blocks", "to": "no reference at all"},
]`, widget+"---\n{apiVersion: v1, kind: Secret, metadata: {name: here, namespace: a}}", engine.Options{})
	if want := (health.Ref{APIVersion: "x.io/v2", Kind: "Class", Name: "gone"}); len(verdict.Absent) != 1 || verdict.Absent[0].Ref() != want {
		t.Errorf("absent: %+v", verdict.Absent)
	}
	if len(verdict.Edges) != 1 || verdict.Edges[0].To.Name != "here" || verdict.Edges[0].Blame.Reason != "KeyNotFound" {
		t.Errorf("edges: %+v", verdict.Edges)
	}
}

func TestAnObjectGetsAnothersVerdictOnlyIfItGivesTheSameAnswers(t *testing.T) {
	const rules = `
_word := "named" if input.name == "w7"
else := "old" if input.generation > 1
else := "owner" if snapshot.owned(input) != []
else := concat("", ["phase ", field.text("status.phase")])
findings := [{"status": "Healthy", "reason": "R", "message": _word}]`
	var dump strings.Builder
	for i, rest := range []string{
		"}, status: {phase: a}", "}, status: {phase: a}", "}, status: {phase: b}", ", generation: 2}, status: {phase: a}",
		"}, status: {phase: a}", ", ownerReferences: [{kind: Widget, name: w4}]}", "}, status: {phase: [a]}", "}, status: {phase: a}",
	} {
		fmt.Fprintf(&dump, "---\n{apiVersion: example.com/v1, kind: Widget, metadata: {name: w%d%s}\n", i, rest)
	}
	// The first rule reads the name, which no two objects share; without it their answers repeat.
	for _, rules := range []string{rules, strings.Replace(rules, `input.name == "w7"`, `input.kind == "Gadget"`, 1)} {
		last := map[bool]string{true: "named", false: "phase a"}[strings.Contains(rules, "w7")]
		_, judgement := judge(t, rules, dump.String(), engine.Options{Workers: 1})
		for i, want := range []string{
			"phase a", "phase a", "phase b", "old", "owner", "phase", "status.phase is a list, where text belongs", last,
		} {
			if got := judgement.Outputs[i].Findings[0].Message; got != want {
				t.Errorf("w%d: got %q, want %q", i, got, want)
			}
		}
	}
}

func TestNothingThatDependsOnOneObjectIsKeptForTheNext(t *testing.T) {
	const rules = `
_table := {"a": 1}
_by_input(word) := concat("", [word, input.name])
_by_field(word) := concat("", [word, field.text("metadata.name")])
_by_else(word) := word if word == "never" else := _by_field(word)
_by_rule := [_by_input("r") | _table.a == 1][0]
_members contains _by_field("m")
_mixed[key] := "k" if some key in ["fixed"]
_mixed.own := input.name
_number(word) := to_number(word)
default _parsed := "no"
_parsed := "yes" if _number(field.text("spec.n")) == 1
_replaced := x if x := _table.a with _table as {"a": input.name}
findings := [{"status": "Healthy", "reason": "R", "message": concat(" ", [
	_by_input("i"), _by_field("f"), _by_else("e"), _by_rule, concat("", _members), _parsed, _replaced, $"{_table.a}",
	concat("", [value | some value in _mixed]),
])}]`
	var dump strings.Builder
	for _, object := range [][2]string{{"a", "1"}, {"b", "x"}, {"c", "x"}, {"d", "1"}} {
		dump.WriteString("---\n{apiVersion: example.com/v1, kind: Widget, metadata: {name: " + object[0] + "}, spec: {'n': '" + object[1] + "'}}\n")
	}
	_, judgement := judge(t, rules, dump.String(), engine.Options{Workers: 1})
	for i, want := range []string{"ia fa ea ra ma yes a 1 ka", "to_number", "to_number", "id fd ed rd md yes d 1 kd"} {
		if got := judgement.Outputs[i].Findings[0].Message; !strings.Contains(got, want) {
			t.Errorf("object %d: got %q, want %q", i, got, want)
		}
	}
}

func TestAFunctionNamedLikeALookUpGetsTheWholeInput(t *testing.T) {
	const findings = `findings := [{"status": "Healthy", "reason": "R", "message": %s.phase(input)}]` + "\n"
	for _, rules := range []string{
		"import data.widget.own as snapshot\nown.phase(x) := x.object.status.phase\n" + fmt.Sprintf(findings, "snapshot"),
		"other.phase(x) := x.object.status.phase\n" + fmt.Sprintf(findings, "other"),
	} {
		if verdict, _ := judge(t, rules, widget+"status: {phase: Up}", engine.Options{}); verdict.Findings[0].Message != "Up" {
			t.Errorf("%s: got %+v", rules, verdict.Findings[0])
		}
	}
}

func TestPolaritiesComeFromThePolicyAndThenFromTheName(t *testing.T) {
	const rules = `findings := [{"status": "Healthy", "reason": "R"}]` + "\n" + `polarity := {"Ready": "neutral"}`
	const status = "status: {conditions: [{type: Ready}, {type: Available}, {type: DiskPressure}, {type: Scaling}]}"
	input, judgement := judgeAll(t, rules, widget+status, engine.Options{})
	for name, want := range map[string]health.Polarity{
		"Ready": health.Informational, "Available": health.GoodWhenTrue, "DiskPressure": health.GoodWhenFalse, "Scaling": health.Informational,
	} {
		if got := judgement.Polarities.Of(input.Objects[0], name); got != want {
			t.Errorf("%s is %s, want %s", name, got, want)
		}
	}
}
