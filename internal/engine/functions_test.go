package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/condcheck/condcheck/internal/engine"
	"github.com/condcheck/condcheck/internal/health"
)

const world = widget + `spec: {count: "3", ratio: 0.5, paused: "True", word: yes please, none: null, items: [{a: 1}, {b: null}], a.b: dotted}
status:
  conditions:
  - {type: Ready, status: true, lastTransitionTime: "2026-01-01T11:00:00Z", observedGeneration: "1", severity: Info}
  - {type: Ready, status: "False", lastTransitionTime: "2026-01-01T10:00:00Z"}
  - {type: Synced, status: "True"}
  - {type: Synced, status: "false", reason: "it went wrong: badly"}
---
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Node, metadata: {name: n1}, status: {conditions: [{type: Ready, status: "True"}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: c, namespace: a, labels: {app: x}, ownerReferences: [{kind: Widget, name: w, uid: u1}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: d, namespace: a, labels: {app: z}, ownerReferences: [{kind: Widget, name: w, uid: u0}]}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: e, namespace: b, labels: {app: x}}}
- {apiVersion: v1, kind: Event, metadata: {name: e1, namespace: a}, reason: Late, lastTimestamp: "2026-01-01T11:30:00Z",
   involvedObject: {apiVersion: example.com/v1, kind: Widget, namespace: a, name: w, uid: u1}}
- {apiVersion: events.k8s.io/v1, kind: Event, metadata: {name: e2, namespace: a}, reason: Early, note: hi, eventTime: "2026-01-01T11:00:00.5Z",
   regarding: {apiVersion: example.com/v1, kind: Widget, namespace: a, name: w}}
- {apiVersion: v1, kind: Event, metadata: {name: e3, namespace: a}, reason: Predecessor,
   involvedObject: {apiVersion: example.com/v1, kind: Widget, namespace: a, name: w, uid: u0}}
`

func evaluate(t *testing.T, expression, dump string) health.Finding {
	t.Helper()
	rules := fmt.Sprintf(`
default _value := "undefined"
_value := %s
_names(refs) := [ref.name | some ref in refs]
findings := [{"status": "Healthy", "reason": "R", "message": json.marshal(_value)}]`, expression)
	verdict, _ := judge(t, rules, dump, engine.Options{Params: map[string]map[string]any{"widget": {"limit": 7}}})
	return verdict.Findings[0]
}

func TestFunctions(t *testing.T) {
	for expression, want := range map[string]string{
		`[input.group, input.generation, input.params.limit]`:                                       `["example.com",2,7]`,
		`[quantity.parse("1Gi"), quantity.parse("500m"), quantity.parse(2), quantity.parse("1e3")]`: `[1073741824,0.5,2,1000]`,
		`quantity.parse("lots")`:                                                  `"undefined"`,
		`quantity.parse("1e999999999")`:                                           `"undefined"`,
		`cron.next("0 * * * *", "", input.now) - input.now`:                       `3600`,
		`cron.next("0 14 * * *", "Europe/Paris", input.now) - input.now`:          `3600`,
		`cron.next("CRON_TZ=Europe/Paris 0 14 * * *", "", input.now) - input.now`: `3600`,
		`cron.next("@every 5m", "", input.now) - input.now`:                       `300`,
		`cron.next("0 0 30 2 *", "", input.now)`:                                  `"undefined"`,
		`cron.next("TZ=UTC", "", input.now)`:                                      `"undefined"`,
		`cron.next("@daily", "Local", input.now)`:                                 `"undefined"`,
		`snapshot.logs(input)`:                                                    `[]`,
		`snapshot.manifest(input)`:                                                `"undefined"`,
		`input.object.spec.items`:                                                 `[{"a":1},{}]`,
		`object.get(input, ["object", "kind"], "")`:                               `"Widget"`,

		`[field.number("spec.count", 0), field.number("spec.ratio", 0), field.number("spec.none.x", 9)]`: `[3,0.5,9]`,
		`[field.text("spec.items.0.a"), field.text(["spec", "a.b"]), field.text("spec.absent")]`:         `["1","dotted",""]`,
		`[field.flag("spec.paused"), field.flag("spec.absent"), field.flag("metadata.name")]`:            `[true,false,false]`,
		`[field.has("spec.none"), field.has("spec.word.x"), field.any("spec.items.*.a")]`:                `[false,false,true]`,
		`[field.list("spec.none"), field.map("spec.absent"), field.any("spec.items.*.b")]`:               `[[],{},false]`,
		`[field.any(""), field.any([]), field.any("*")]`:                                                 `[false,false,false]`,
		`field.value("spec.none")`: `"undefined"`,

		`[condition.get("Ready")[key] | some key in ["status", "stale", "code", "severity", "path"]]`: `["True",true,"Ready","Info",["status","conditions",0]]`,
		`[condition.get("Synced")[key] | some key in ["status", "code", "text"]]`:                     `["False","NotSynced","it went wrong: badly"]`,
		`[condition.is("Ready", "True"), condition.is("Absent", "False")]`:                            `[true,false]`,
		`condition.path("Synced")`:                        `"status.conditions.3"`,
		`object.keys(condition.all("status.conditions"))`: `["Ready","Synced"]`,

		`other.condition({"kind": "Node", "name": "n1"}, "Ready").status`:                                                                        `"True"`,
		`snapshot.get({"kind": "ConfigMap", "name": "e"})`:                                                                                       `"undefined"`,
		`snapshot.get({"group": "other.io", "kind": "ConfigMap", "name": "c"})`:                                                                  `"undefined"`,
		`snapshot.owner({"apiVersion": "v1", "kind": "ConfigMap", "name": "c"}).name`:                                                            `"w"`,
		`_names(snapshot.owned(input))`:                                                                                                          `["c"]`,
		`_names(snapshot.list({"kind": "ConfigMap", "namespace": "*", "labels": {"app": "x"}}))`:                                                 `["c","e"]`,
		`_names(snapshot.list({"kind": "*", "has": "metadata.labels", "limit": 1}))`:                                                             `["c"]`,
		`_names(snapshot.list({"kind": "ConfigMap", "selector": {"matchExpressions": [{"key": "app", "operator": "NotIn", "values": ["x"]}]}}))`: `["d"]`,
		`_names(snapshot.list({"kind": "ConfigMap", "where": {"metadata.ownerReferences.*.uid": "u0"}}))`:                                        `["d"]`,
		`[[e.reason, e.message] | some e in snapshot.events(input)]`:                                                                             `[["Early","hi"],["Late",""]]`,
		`[snapshot.holds({"kind": "ConfigMap"}), snapshot.collected({"group": "", "kind": "ConfigMap"})]`:                                        `[true,false]`,
		`[snapshot.age("2026-01-01 11:59:00 +0000 UTC"), input.now - snapshot.time("2026-01-01T11:00:00Z")]`:                                     `[60,3600]`,
		`snapshot.age("")`: `"undefined"`,
	} {
		if got := evaluate(t, expression, world); got.Message != want {
			t.Errorf("%s\n got %s\nwant %s", expression, got.Message, want)
		}
	}
}

func TestWrongTypesNeverPass(t *testing.T) {
	for _, c := range []struct{ expression, dump, want string }{
		{`field.number("spec.a", 0)`, widget + "spec: {a: hunter2}", "spec.a is text, where a number belongs"},
		{`field.text("spec.a")`, widget + "spec: {a: [hunter2]}", "spec.a is a list, where text belongs"},
		{`field.flag("spec.a")`, widget + "spec: {a: 2}", "spec.a is a number"},
		{`field.list("spec.a")`, widget + "spec: {a: {}}", "spec.a is a map, where a list belongs"},
		{`field.text("status.phase")`, widget + "status: hunter2", "status is text, where a map belongs"},
		{`field.text("status.phase")`, widget + "status: []", "status is a list"},
		{`condition.is("A", "True")`, widget + "status: {conditions: {A: true}}", "a list of conditions"},
		{`condition.is("A", "True")`, widget + "status: {conditions: [hunter2]}", "a list of conditions"},
		{`condition.is("A", "True")`, widget + "status: {conditions: [{type: A, status: 1}]}", "status.conditions.0.status"},
		{`condition.is("A", "True")`, widget + "status: {conditions: [{type: A, status: 'True', observedGeneration: [1]}]}", "0.observedGeneration"},
		{`lower(field.value("spec.a"))`, widget + "spec: {a: 1}", "lower: operand 1 must be string"},
		{`1`, strings.Replace(widget, "generation: 2", "generation: [2]", 1), "metadata.generation"},
	} {
		got := evaluate(t, c.expression, c.dump)
		if got.Status != health.Unknown || got.Reason != health.ReasonMalformedField ||
			!strings.Contains(got.Message, c.want) || strings.Contains(got.Message, "hunter2") {
			t.Errorf("%s on %q: got %+v, want %q", c.expression, c.dump, got, c.want)
		}
	}
}

func TestAConventionOfPhasesLeavesConditionsUnread(t *testing.T) {
	const rules = `findings := data.lib.standard.judge({"phase": {"field": "status.phase", "healthy": ["up"]}})`
	verdict, _ := judge(t, rules, widget+"status: {phase: Up, conditions: {Ready: {}}}", engine.Options{})
	if got := verdict.Findings[0]; got.Status != health.Healthy {
		t.Errorf("got %+v", got)
	}
}
