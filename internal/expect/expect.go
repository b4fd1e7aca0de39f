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
	"github.com/condcheck/condcheck/internal/snapshot"
)

// Expectations is what must be in the snapshot.
type Expectations struct {
	Manifests []*snapshot.Object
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
	for _, manifest := range e.Manifests {
		if !lasts(manifest) {
			continue
		}
		ref, kind := manifest.Ref, manifest.GroupKind()
		if ref.Namespace = cmp.Or(ref.Namespace, e.DefaultNamespace, "default"); scopes.clusterScoped(kind) {
			ref.Namespace = ""
		}
		live := snap.Named(snapshot.TargetOf(ref))
		for _, object := range live {
			outcome.Found[object] = manifest
		}
		if len(live) > 0 {
			continue
		}
		if _, known := covered[kind]; !known {
			covered[kind] = snap.Covers(kind)
		}
		if !covered[kind] && !e.HasHealth(kind) {
			unverified[kind]++
			continue
		}
		finding := absence(snap, ref, covered[kind])
		guessed := manifest.Namespace == "" && ref.Namespace != "" && e.DefaultNamespace == ""
		if guessed {
			finding.Message += " (the manifest names no namespace: see --default-namespace)"
		}
		outcome.Absent = append(outcome.Absent, diagnose.Absence{
			Ref: ref, Finding: finding, Source: manifest.Source, Manifest: manifest, Unplaced: guessed,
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

// lasts is false of what is applied, if at all, only to be removed again, or under a name that is not known.
func lasts(manifest *snapshot.Object) bool {
	annotations := manifest.Get("metadata", "annotations")
	return manifest.Name != "" && manifest.Regarding == nil &&
		annotations.Get("helm.sh/hook") == "" && annotations.Get("argocd.argoproj.io/hook") == "" &&
		annotations.Get("config.kubernetes.io/local-config").Text() != "true"
}
