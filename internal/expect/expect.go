// Package expect looks in a snapshot for what the user says must be there: applied manifests and the config's requirements.
package expect

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
	"github.com/condcheck/condcheck/internal/manifest"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// Expectations is what must be in the snapshot.
type Expectations struct {
	Manifests []*snapshot.Object
	// Searched holds the manifests that a collector looked for, each in the namespace that it now has. One that is not in
	// the snapshot is not in the cluster, for the reason given if there is one.
	Searched map[*snapshot.Object]string
	// DefaultNamespace is for manifests that name none.
	DefaultNamespace string
	Requirements     []Requirement
	// HasHealth tells whether objects of a kind can get a verdict.
	HasHealth func(health.GroupKind) bool
	// KindNamed gives the kind behind a name such as "deployments".
	KindNamed func(kindname.Name) string
}

// Outcome is what was found.
type Outcome struct {
	// Found maps each expected live object to its manifest, or to nil if it is the config that requires it.
	Found   map[*snapshot.Object]*snapshot.Object
	Absent  []diagnose.Absence
	Notices []string
}

// Find looks for every expectation.
func (e *Expectations) Find(snap *snapshot.Snapshot) *Outcome {
	outcome := &Outcome{Found: map[*snapshot.Object]*snapshot.Object{}}
	for _, requirement := range e.Requirements {
		requirement.find(snap, e.KindNamed, outcome)
	}
	scopes := newScopes(snap, e.Manifests)
	unverified := map[health.GroupKind]int{}
	covered := map[health.GroupKind]bool{}
	for _, m := range e.Manifests {
		if !manifest.IsApplied(m) {
			continue
		}
		ref, kind := m.Ref, m.GroupKind()
		why, searched := e.Searched[m]
		if ref.Namespace = cmp.Or(ref.Namespace, e.DefaultNamespace, "default"); scopes.clusterScoped(kind) || searched && m.Namespace == "" {
			ref.Namespace = ""
		}
		live := snap.Named(snapshot.TargetOf(ref))
		for _, object := range live {
			outcome.Found[object] = manifest.ToCompare(m)
		}
		// A hook counts only while it is there.
		if len(live) > 0 || manifest.IsHook(m) {
			continue
		}
		if _, known := covered[kind]; !known {
			covered[kind] = snap.Covers(kind)
		}
		if !searched && !covered[kind] && !e.HasHealth(kind) {
			unverified[kind]++
			continue
		}
		finding := health.Finding{Status: health.Missing, Reason: health.ReasonNotFound, Message: cmp.Or(why, "it is in the deploy, and not in the cluster")}
		if !searched {
			finding = absence(snap, ref, covered[kind])
		}
		guessed := m.Namespace == "" && ref.Namespace != "" && e.DefaultNamespace == ""
		if guessed {
			finding.Message += " (the manifest names no namespace: see --default-namespace)"
		}
		outcome.Absent = append(outcome.Absent, diagnose.Absence{
			Ref: ref, Finding: removedByTTL(snap, m, ref, finding), Source: m.Source, Manifest: m, Unplaced: guessed,
		})
	}
	if len(unverified) > 0 {
		outcome.Notices = append(outcome.Notices, unverifiedNotice(unverified))
	}
	return outcome
}

func absence(snap *snapshot.Snapshot, ref health.Ref, covered bool) health.Finding {
	finding := health.Finding{Status: health.Missing, Reason: health.ReasonNotFound, Message: "expected, and not in the snapshot"}
	target := snapshot.TargetOf(ref)
	switch {
	case !covered:
		finding.Reason = health.ReasonNotCollected
		finding.Message = fmt.Sprintf("expected, but the dump holds no %s at all, so it may not have been collected: add `%s`",
			ref.Kind, kubectlCommand(ref))
	case !snap.Holds(nil, target) && !snap.Collected(nil, target):
		finding.Message += fmt.Sprintf(", which holds no %s in namespace %s", ref.Kind, ref.Namespace)
	}
	return finding
}

func kubectlCommand(ref health.Ref) string {
	kind := ref.GroupKind()
	kind.Kind = kindname.Plural(kind.Kind)
	command := "kubectl get " + strings.ToLower(kind.String())
	if ref.Namespace != "" {
		command += " -n " + ref.Namespace
	}
	return command + " -o yaml"
}

func unverifiedNotice(counts map[health.GroupKind]int) string {
	var parts []string
	for kind, count := range counts {
		name := kind.Kind
		if count > 1 {
			name = kindname.Plural(name)
		}
		parts = append(parts, fmt.Sprintf("%d %s", count, name))
	}
	slices.Sort(parts)
	return "Expected but not verified, since the dump holds none of their kind: " + strings.Join(parts, ", ")
}
