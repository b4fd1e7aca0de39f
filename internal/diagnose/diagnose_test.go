package diagnose_test

import (
	"fmt"
	"math/rand"
	"slices"
	"strings"
	"testing"
	"testing/quick"
	"time"

	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/engine"
	"github.com/condcheck/condcheck/internal/gate"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/incident"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// node is an object with a given verdict, and the names of the objects that it is linked to.
type node struct {
	name, owner      string
	status           health.Status
	blocks, explains []string
	superseded       *engine.Supersession
}

func parse(t testing.TB, text string) *snapshot.Object {
	t.Helper()
	object, err := snapshot.NewObject(document.Document{JSON: text}, health.Source{File: "dump"})
	if err != nil {
		t.Fatal(err)
	}
	return object
}

func judged(t testing.TB, nodes []node) (*snapshot.Snapshot, *engine.Judgement) {
	t.Helper()
	input, byName := &snapshot.Input{}, map[string]*snapshot.Object{}
	for _, n := range nodes {
		owners := ""
		if n.owner != "" {
			owners = fmt.Sprintf(`{"kind":"Thing","name":%q}`, n.owner)
		}
		byName[n.name] = parse(t, fmt.Sprintf(`{"apiVersion":"v1","kind":"Thing","metadata":{"name":%q,"ownerReferences":[%s]}}`, n.name, owners))
		input.Objects = append(input.Objects, byName[n.name])
	}
	snap := snapshot.New(input)
	judgement := &engine.Judgement{Outputs: make([]engine.Output, len(nodes))}
	for _, n := range nodes {
		verdict := engine.Output{Policy: &health.Policy{}, Findings: []health.Finding{{Status: n.status, Reason: "Own"}}, Superseded: n.superseded}
		for i, name := range slices.Concat(n.blocks, n.explains) {
			verdict.Edges = append(verdict.Edges, engine.Edge{To: byName[name], Blocks: i < len(n.blocks)})
		}
		judgement.Outputs[byName[n.name].Index] = verdict
	}
	return snap, judgement
}

func gated(snap *snapshot.Snapshot, judgement *engine.Judgement, g gate.Gate) (*diagnose.Diagnosis, []*health.Result, []*health.Incident) {
	diagnosis := diagnose.New(snap, judgement, diagnose.Options{})
	results := g.Decide(diagnosis.Nodes, nil, time.Unix(1, 0)).Results
	return diagnosis, results, incident.Group(diagnosis, results)
}

const ok, waits, failed = health.Healthy, health.Progressing, health.Degraded

func TestCauses(t *testing.T) {
	to := strings.Fields
	replaced, running := &engine.Supersession{Label: "old"}, &engine.Supersession{Label: "run", UnlessFailed: true}
	for _, test := range []struct {
		name      string
		nodes     []node
		want      string
		incidents int
	}{
		{"a failure rises through waiting owners",
			[]node{{name: "a", status: waits}, {name: "b", owner: "a", status: waits}, {name: "c", owner: "b", status: failed}},
			"a:Degraded<c b:Degraded<c c:Degraded", 1},
		{"a healthy owner stays healthy",
			[]node{{name: "a", status: ok}, {name: "b", owner: "a", status: failed}}, "a:Healthy b:Degraded", 1},
		{"an edge that explains passes nothing on",
			[]node{{name: "a", status: waits, explains: to("b")}, {name: "b", status: failed}}, "a:Progressing<b b:Degraded", 1},
		{"a failed cause outranks a waiting one",
			[]node{{name: "a", status: waits, blocks: to("b c")}, {name: "b", status: waits}, {name: "c", status: failed}},
			"a:Degraded<c b:Progressing c:Degraded", 1},
		{"a wait that holds up something else is a problem of its own",
			[]node{{name: "a", status: waits, blocks: to("b c")}, {name: "b", status: waits}, {name: "c", status: failed}, {name: "d", status: waits, blocks: to("b")}},
			"a:Degraded<c b:Progressing c:Degraded d:Progressing<b", 2},
		{"what is superseded is no cause, nor is what it owns",
			[]node{{name: "a", status: waits}, {name: "b", owner: "a", status: waits, superseded: replaced}, {name: "c", owner: "b", status: failed}},
			"a:Progressing b:Degraded<c(superseded) c:Degraded(superseded)", 1},
		{"a run is excused while it lasts",
			[]node{{name: "a", status: waits, superseded: running}, {name: "b", owner: "a", status: waits}},
			"a:Progressing<b(superseded) b:Progressing(superseded)", 0},
		{"but not once it has failed",
			[]node{{name: "a", status: waits, superseded: running}, {name: "b", owner: "a", status: failed}}, "a:Degraded<b b:Degraded", 1},
		{"an edge to the owner outranks ownership",
			[]node{{name: "a", status: failed}, {name: "b", owner: "a", status: waits, blocks: to("a")}}, "a:Degraded b:Degraded<a", 1},
		{"a cycle is cut where the failure began",
			[]node{{name: "a", status: waits, blocks: to("b")}, {name: "b", status: failed, blocks: to("c")}, {name: "c", status: waits, blocks: to("a")}},
			"a:Degraded<b b:Degraded c:Degraded<b", 1},
		{"a cycle with a cause outside it",
			[]node{{name: "a", status: waits, blocks: to("b")}, {name: "b", status: waits, blocks: to("a c")}, {name: "c", status: failed}},
			"a:Degraded<c b:Degraded<c c:Degraded", 1},
	} {
		snap, judgement := judged(t, test.nodes)
		_, results, incidents := gated(snap, judgement, gate.Gate{})
		var words []string
		for _, node := range results {
			word := node.Name + ":" + string(node.Status)
			for _, root := range node.RootCauses {
				word += "<" + root.Name
			}
			if node.Excuse.Reason != "" {
				word += "(" + string(node.Excuse.Reason) + ")"
			}
			words = append(words, word)
		}
		if got := strings.Join(words, " "); got != test.want || len(incidents) != test.incidents {
			t.Errorf("%s: %s in %d incidents, want %s in %d", test.name, got, len(incidents), test.want, test.incidents)
		}
	}
}

func TestAnyGraphGivesRootsAndLosesNothing(t *testing.T) {
	property := func(seed int64) bool {
		random := rand.New(rand.NewSource(seed))
		nodes := make([]node, 2+random.Intn(14))
		other := func(i int) string { return fmt.Sprint((i + 1 + random.Intn(len(nodes)-1)) % len(nodes)) }
		for i := range nodes {
			nodes[i] = node{name: fmt.Sprint(i), status: []health.Status{ok, waits, waits, failed}[random.Intn(4)]}
			if random.Intn(2) == 0 {
				nodes[i].owner = other(i)
			}
			for range random.Intn(4) {
				nodes[i].blocks = append(nodes[i].blocks, other(i))
			}
			for range random.Intn(2) {
				nodes[i].explains = append(nodes[i].explains, other(i))
			}
		}
		snap, judgement := judged(t, nodes)
		diagnosis, results, incidents := gated(snap, judgement, gate.Gate{})
		mislabelled := slices.ContainsFunc(incidents, func(i *health.Incident) bool {
			return i.Status != i.Subject.Status || slices.ContainsFunc(i.Resources, func(r *health.Result) bool { return r.Status.WorseThan(i.Status) })
		})
		return !mislabelled && !slices.ContainsFunc(diagnosis.Nodes, func(e *diagnose.Node) bool {
			reported := slices.ContainsFunc(incidents, func(i *health.Incident) bool { return slices.Contains(i.Resources, results[e.Index]) })
			shallow := slices.ContainsFunc(e.Roots, func(root *diagnose.Node) bool { return len(root.Causes) > 0 })
			return reported != e.Status.Unhealthy() || shallow || len(e.Causes) > 0 && len(results[e.Index].RootCauses) == 0
		})
	}
	if err := quick.Check(property, &quick.Config{MaxCount: 3000, Rand: rand.New(rand.NewSource(1))}); err != nil {
		t.Error(err)
	}
}

func TestReplacedObjectsKeepTheirFingerprint(t *testing.T) {
	fingerprint := func(metadata string) string {
		snap := snapshot.New(&snapshot.Input{Objects: []*snapshot.Object{parse(t, `{"apiVersion":"v1","kind":"Pod","metadata":{`+metadata+`}}`)}})
		verdict := engine.Output{Findings: []health.Finding{{Status: failed}}}
		return diagnose.New(snap, &engine.Judgement{Outputs: []engine.Output{verdict}}, diagnose.Options{}).Nodes[0].Fingerprint
	}
	pod := func(owner, hash, suffix string) string {
		return fmt.Sprintf(`"name":"%[1]s-%[3]s","generateName":"%[1]s-","labels":{"pod-template-hash":%[2]q},"ownerReferences":[{"name":%[1]q}]`,
			owner, hash, suffix)
	}
	for _, test := range []struct {
		a, b string
		same bool
	}{
		{pod("web-5c6d", "5c6d", "aaaaa"), pod("web-7f8a", "7f8a", "bbbbb"), true},
		{pod("report-29468160", "", "aaaaa"), pod("report-29468220", "", "bbbbb"), true},
		{pod("web-5c6d", "5c6d", "aaaaa"), pod("api-5c6d", "5c6d", "aaaaa"), false},
		{pod("shard-1", "", "aaaaa"), pod("shard-2", "", "aaaaa"), false},
		{`"name":"backup-20260101"`, `"name":"backup-20260102"`, false},
		{`"name":"a","namespace":"prod"`, `"name":"a","namespace":"test"`, false},
	} {
		if same := fingerprint(test.a) == fingerprint(test.b); same != test.same {
			t.Errorf("%s and %s: same is %t", test.a, test.b, same)
		}
	}
}

// BenchmarkAllBroken diagnoses and gates graphs in which everything is broken. The time per object must not grow with their size.
func BenchmarkAllBroken(b *testing.B) {
	name := func(i int) string { return fmt.Sprintf("%06d", i) }
	for _, shape := range []struct {
		name string
		link func(n *node, i, size int)
	}{
		{"apart", func(*node, int, int) {}},
		{"one-owner", func(n *node, _, _ int) { n.owner = name(0) }},
		{"one-cause", func(n *node, i, _ int) { n.blocks = []string{name(0)}[:min(i, 1)] }},
		{"owner-chain", func(n *node, i, size int) { n.owner = name((i + 1) % size) }},
		{"cycles", func(n *node, i, size int) { n.blocks = []string{name((i + 1) % size), name((i + size - 1) % size)} }},
	} {
		for _, size := range []int{10_000, 100_000} {
			b.Run(fmt.Sprint(shape.name, "/", size), func(b *testing.B) {
				nodes := make([]node, size)
				for i := range nodes {
					nodes[i] = node{name: name(i), status: failed}
					shape.link(&nodes[i], i, size)
				}
				snap, judgement := judged(b, nodes)
				baseline := &gate.Baselines{}
				baseline.Add("", true, time.Time{}, diagnose.New(snap, judgement, diagnose.Options{}).Nodes)
				for b.Loop() {
					gated(snap, judgement, gate.Gate{Baselines: baseline, Waivers: []gate.Waiver{{Name: name(1), Reason: "Own"}}})
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*size), "ns/object")
			})
		}
	}
}

func TestAChainOfCausesDoesNotGrowWithItsSquare(t *testing.T) {
	const links = 500
	var nodes []node
	for i := range links {
		link := node{name: fmt.Sprint("link", i), status: waits, blocks: []string{fmt.Sprint("leaf", i)}}
		if i > 0 {
			link.blocks = append(link.blocks, fmt.Sprint("link", i-1))
		}
		nodes = append(nodes, link, node{name: link.blocks[0], status: failed})
	}
	snap, judgement := judged(t, nodes)
	_, results, incidents := gated(snap, judgement, gate.Gate{})
	mentions, cut, reported := 0, 0, map[*health.Result]bool{}
	for _, result := range results {
		if mentions += len(result.RootCauses); result.MoreRootCauses {
			cut++
		}
	}
	for _, incident := range incidents {
		mentions += len(incident.Resources)
		for _, result := range incident.Resources {
			reported[result] = true
		}
	}
	if mentions > 40*len(nodes) || cut != links-32 || len(reported) != len(nodes) {
		t.Errorf("%d mentions, %d lists cut, and %d of %d objects reported", mentions, cut, len(reported), len(nodes))
	}
}
