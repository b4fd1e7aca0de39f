package engine_test

import (
	"fmt"
	"math/rand"
	"reflect"
	"strings"
	"testing"

	"github.com/condcheck/condcheck/internal/engine"
)

// Each expression looks into a value in another way. Objects that differ there must not get one another's result.
func TestObjectsShareAnEvaluationOnlyWhereNothingTellsThemApart(t *testing.T) {
	texts := []string{"a-1", "a-2", "b-1", "b-22", "ab", "string", "made-up", "Ready", "", "7", "5m", "down", "2026-01-01T11:00:00Z", "2026-01-01T11:59:00Z"}
	numbers := []string{"0", "3", "64", "65", "70", "99", "100", "100.0", "2.5", "-4", "8080"}
	random := rand.New(rand.NewSource(1))
	var dump strings.Builder
	for i := range 600 {
		text := func() string { return texts[random.Intn(len(texts))] }
		fmt.Fprintf(&dump, `{"apiVersion":"example.com/v1","kind":"Widget","metadata":{"name":"w-%d"},"spec":{"a":%q,"b":%q,"n":%s,"m":%s,"map":{%q:1,"k-5":2}}}`+"\n",
			i, text(), text(), numbers[random.Intn(len(numbers))], numbers[random.Intn(len(numbers))], text())
	}
	const rules = `
_a := field.text("spec.a")
_b := field.text("spec.b")
_n := field.number("spec.n", 0)
_m := field.number("spec.m", 0)
_made := concat("-", ["made", "up"])
_long := [(i * 1000) | some i in numbers.range(0, 99)]
_match("a-1") := "first"
_like(x) if glob.match("a*", null, x)
_starts(x) if startswith(x, "b")
_upper(x) := upper(x)
default _value := "undefined"
_value := %s
findings := [{"status": "Healthy", "reason": "R", "message": $"{input.name} {_value}"}]`
	for _, expression := range []string{
		`_a == _b`, `_a == "a-1"`, `_a == _made`, `_a in {"a-2", "ab"}`, `{"b-1": 1}[_a]`, `_match(_a)`, `_like(_a)`, `_starts(_a)`,
		`_a == type_name(_b)`, `_a < _b`, `count(_a)`, `count({_a, _b})`, `_upper(_a)`, `lower(_a) == "ready"`, `concat("", [_a, "2"]) == _b`,
		`[x | some x in {_a, _b, "b"}]`, `[i | some [_, i] in {[_a, 1], [_b, 2]}][0]`, `[v | v := field.map("spec.map")[_]]`,
		`[v | walk(field.map("spec.map"), [_, v])]`, `[x | s := {"k": {_a, _b}}; x := s[_][_]]`, `sort([_a, _b])`, `max({_n, _m})`,
		`_n == _m`, `_n - _m`, `_n > 70`, `_n == 100.0`, `_n == to_number("99.0")`, `_long[_n]`, `count(_long) == _n`,
		`[true | some _ in numbers.range(1, 10); some _ in numbers.range(1, 10); _a][_n]`, `array.concat([_a], _long)[_n]`,
		`snapshot.age(_a) > 120`, `to_number(_a)`, `quantity.parse(_a)`, `object.get(field.map("spec.map"), _b, "none")`,
	} {
		t.Run(expression, func(t *testing.T) {
			t.Parallel()
			sameWithoutSharing(t, fmt.Sprintf(rules, expression), dump.String())
		})
	}
	for _, field := range []string{"status", "impact", "stuck_after", "since", "reason", "path"} {
		t.Run(field, func(t *testing.T) {
			sameWithoutSharing(t, fmt.Sprintf(`findings := [object.union({"status": "Unknown", "reason": "R"}, {%q: field.text("spec.a")})]`, field), dump.String())
		})
	}
}

func sameWithoutSharing(t *testing.T, rules, dump string) {
	t.Helper()
	_, shared := judgeAll(t, rules, dump, engine.Options{Workers: 1})
	_, unshared := judgeAll(t, rules, dump, engine.Options{Unshared: true})
	for i, want := range unshared.Outputs {
		got := shared.Outputs[i]
		// A policy error names the file, which is another in each run.
		if failed := len(unshared.Problems) > 0 && want.Findings[0].Reason == "PolicyError"; failed && got.Findings[0].Reason == "PolicyError" {
			continue
		}
		if want.Findings[0].Reason == "MalformedField" {
			want.Findings[0].Message, got.Findings[0].Message = "", ""
		}
		if !reflect.DeepEqual(got.Findings, want.Findings) {
			t.Fatalf("got %+v, want %+v", got.Findings, want.Findings)
		}
	}
}

func TestNamesMessagesAndTimesDoNotKeepObjectsFromSharing(t *testing.T) {
	const rules = `
import data.lib.finding
findings contains finding.from("Healthy", condition.get("Ready")) if snapshot.age(condition.get("Ready").since) > 600
notes contains {"message": $"{input.name} in {input.namespace}"} if not contains(condition.get("Ready").message, "error")`
	var dump strings.Builder
	for i := range 500 {
		fmt.Fprintf(&dump, `{"apiVersion":"example.com/v1","kind":"Widget","metadata":{"name":"w-%03[1]d","namespace":"n-%03[1]d"},"status":{"conditions":[`+
			`{"type":"Ready","status":"True","message":"made %[1]d","lastTransitionTime":"2026-01-01T10:%02d:%02d"}]}}`+"\n", i, i/60, i%60)
	}
	_, judgement := judgeAll(t, rules, strings.ReplaceAll(dump.String(), `"}]}}`, `Z"}]}}`), engine.Options{Workers: 1})
	last := judgement.Outputs[499]
	if judgement.Evaluations > 2 || last.Findings[0].Message != "made 499" || last.Notes[0].Message != "w-499 in n-499" {
		t.Errorf("%d evaluations, and the last object has %+v", judgement.Evaluations, last)
	}
}
