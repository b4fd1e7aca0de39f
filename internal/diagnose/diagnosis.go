// Package diagnose turns what the policies say into verdicts, and relates those to one another:
// what has lasted too long, what no longer matters, and what causes what. It knows nothing about any kind.
package diagnose

import (
	"cmp"
	"slices"

	"github.com/condcheck/condcheck/internal/engine"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/parallel"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// Node is a verdict in the graph of owners and causes. Later steps only read it.
type Node struct {
	health.Verdict
	// Object is nil if the verdict is Missing.
	Object *snapshot.Object
	// Parent is the main owner, if the snapshot holds it, or else that owner's owner, if an edge shows it.
	Parent *Node
	// RequiredBy are the objects whose policies require this absent one.
	RequiredBy []*Node
	// Causes directly keep the object from being healthy, and form no cycle. Roots are the deepest ones behind them.
	// Both are in the order of Index.
	Causes, Roots []*Node
	// Awaits are what it also waits for, and that are no causes because something else has failed.
	Awaits []*Node
	// Kin is shared by objects that have failed alike, though no owner holds them together. It is one of them, or nil.
	Kin *Node
	// Expected is set if --expect or the config asks for the object.
	Expected bool
	// InScope is set on the expected objects and all that they own or depend on, if Options.Scope is.
	InScope bool
	// Unplaced is set on an absent object whose namespace nobody stated.
	Unplaced bool
	// Witnessed is set on an absent object that kubectl looked for in vain.
	Witnessed bool
	// Generated is set if a controller made up the object's name.
	Generated bool
	// Inherited is set if the object has failed only because something that it waits for has.
	Inherited bool
	// Undated is set if the user's --stuck-after could not be applied for lack of a time.
	Undated bool
	// StandsAlone is set if the owner only hosts the object.
	StandsAlone bool

	manifest     *snapshot.Object
	links        []link
	supersession *engine.Supersession
}

// Labelled is the object whose labels count: the live one, else its manifest, else nil.
func (e *Node) Labelled() *snapshot.Object { return cmp.Or(e.Object, e.manifest) }

// Superseded gives the label of an unhealthy object whose state no longer matters, and "" for any other.
func (e *Node) Superseded() string {
	if !e.superseded() {
		return ""
	}
	return e.supersession.Label
}

// Undelivered is true if the wanted spec has not reached the cluster, or its controller.
// Whatever else is wrong with such an object concerns an earlier spec, and so cannot excuse it.
func (e *Node) Undelivered() bool { return slices.ContainsFunc(e.Findings, IsUndelivered) }

// IsUndelivered is true of the findings that make a node Undelivered.
func IsUndelivered(f health.Finding) bool {
	return f.Reason == health.ReasonNotApplied || f.Reason == health.ReasonStaleGeneration
}

// link is an edge to something that may be the node's cause.
type link struct {
	to     *Node
	blocks bool
	blame  *health.Note
}

// Absence is an object that the user requires and the snapshot lacks.
type Absence struct {
	Ref     health.Ref
	Finding health.Finding
	// Source is where it is asked for.
	Source health.Source
	// Manifest is nil if it is the config that asks.
	Manifest *snapshot.Object
	// Unplaced is set if the namespace is a guess, or left open.
	Unplaced bool
	// Witnessed is set if the cluster itself said so.
	Witnessed bool
}

// Options is what a diagnosis needs beside the judgement.
type Options struct {
	Timing Timing
	// Strict makes an object Unknown if no signal was recognised in it.
	Strict bool
	// Expected are the live objects that the user asks for, each with its manifest if it has one.
	Expected map[*snapshot.Object]*snapshot.Object
	Absent   []Absence
	// Scope asks for Node.InScope. The judgement must have followed the expected objects.
	Scope bool
	// Cluster and InFleet go into each verdict.
	Cluster string
	InFleet bool
}

// Diagnosis holds every verdict on one snapshot.
type Diagnosis struct {
	// Nodes are ordered by kind, group, namespace and name, those that are Missing last.
	Nodes []*Node

	snapshot  *snapshot.Snapshot
	judgement *engine.Judgement
	absent    map[health.Key]*Node
}

// New gives each object its verdict, and works out the causes.
func New(snap *snapshot.Snapshot, judgement *engine.Judgement, options Options) *Diagnosis {
	d := &Diagnosis{snapshot: snap, judgement: judgement, absent: map[health.Key]*Node{}}
	nodes := make([]Node, len(snap.Objects))
	d.Nodes = make([]*Node, len(nodes))
	parallel.Each(len(nodes), func(i int) {
		d.Nodes[i] = &nodes[i]
		nodes[i].fill(snap.Objects[i], &judgement.Outputs[i], options)
		if owner := snap.Owner(snap.Objects[i]); owner != nil {
			nodes[i].Parent = &nodes[owner.Index]
		} else if absent := nodes[i].Owner; absent != nil && snap.ClusterScoped(snapshot.TargetOf(*absent)) {
			absent.Namespace = ""
		}
	})
	d.adoptOrphans()
	breakOwnerCycles(d.Nodes)
	limitOwnerChains(d.Nodes)
	d.supersede()
	d.correctOwners()
	d.dateOwners()
	d.applyTiming(options.Timing)
	d.addAbsent(options.Absent)
	d.linkCauses()
	d.inheritFailures()
	d.findRootCauses()
	d.identify()
	for _, node := range d.Nodes {
		node.Cluster, node.InFleet = options.Cluster, options.InFleet
	}
	d.findKin()
	if options.Scope {
		d.markScope()
	}
	return d
}

func (e *Node) fill(object *snapshot.Object, said *engine.Output, options Options) {
	e.Object, e.supersession, e.StandsAlone = object, said.Superseded, said.StandsAlone
	e.Verdict = health.Verdict{
		Ref: object.Ref, Index: object.Index, UID: object.UID, Generation: object.Generation, Source: object.Source,
		Finding: said.Findings[0], Findings: said.Findings, Notes: said.Notes, Policy: said.Policy, Checks: said.Checks,
	}
	if owner := object.MainOwner(); owner != nil {
		e.Owner = &health.Ref{APIVersion: owner.APIVersion, Kind: owner.Kind, Namespace: object.Namespace, Name: owner.Name}
	}
	if manifest, expected := options.Expected[object]; expected {
		if e.Expected = true; manifest != nil {
			e.Manifest = &manifest.Source
		}
	}
	if options.Strict && e.Status == health.Unchecked && e.Reason == health.ReasonNoSignal {
		e.Status = health.Unknown
		e.Findings = []health.Finding{e.Finding}
	}
}

// decide puts a finding before all others, if it is at least as bad as they are.
func (e *Node) decide(finding health.Finding) {
	e.setFindings(append([]health.Finding{finding}, slices.DeleteFunc(slices.Clone(e.Findings), func(f health.Finding) bool {
		return !f.Status.WorseThan(health.Healthy)
	})...))
}

func (e *Node) setFindings(findings []health.Finding) {
	health.SortFindings(findings)
	e.Finding, e.Findings = findings[0], findings
}

// SortedUnique puts nodes in the order of Index, in place, and drops repeats.
func SortedUnique(nodes []*Node) []*Node {
	slices.SortFunc(nodes, func(a, b *Node) int { return cmp.Compare(a.Index, b.Index) })
	return slices.Compact(nodes)
}
