package expect

import (
	"cmp"
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/capture"
	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// FindBeside is Find for a snapshot of which kubectl said that it lacks some objects. Those are absent too.
func (e *Expectations) FindBeside(snap *snapshot.Snapshot, notFound []capture.NotFound) *Outcome {
	if len(notFound) == 0 {
		return e.Find(snap)
	}
	absent := e.absences(snap, notFound)
	if len(snap.Objects) == 0 {
		// Given one file, kubectl prints none of its objects if any is not found, so the others may well exist.
		return &Outcome{Absent: absent, Notices: []string{"kubectl printed no object, so only those that it did not find are listed."}}
	}
	explained := map[*snapshot.Object]bool{}
	for _, absence := range absent {
		explained[absence.Manifest] = true
	}
	others := *e
	others.Manifests = slices.DeleteFunc(slices.Clone(e.Manifests), func(manifest *snapshot.Object) bool { return explained[manifest] })
	outcome := others.Find(snap)
	outcome.Absent = append(absent, outcome.Absent...)
	return outcome
}

func (e *Expectations) absences(snap *snapshot.Snapshot, all []capture.NotFound) []diagnose.Absence {
	scopes := newScopes(snap, e.Manifests)
	placed := func(ref health.Ref, fallback string) health.Ref {
		if ref.Namespace = cmp.Or(ref.Namespace, e.DefaultNamespace, fallback); scopes.clusterScoped(ref.GroupKind()) {
			ref.Namespace = ""
		}
		return ref
	}
	var absent []diagnose.Absence
	for _, notFound := range all {
		kind, group, _ := strings.Cut(notFound.Resource, ".")
		name := kindname.Name{Kind: kind, Group: group, HasGroup: true}
		finding := health.Finding{Status: health.Missing, Reason: health.ReasonNotFound, Message: notFound.Message}
		had := len(absent)
		for _, manifest := range e.Manifests {
			if manifest.Name != notFound.Name || !name.Matches(manifest.GroupKind()) {
				continue
			}
			if ref := placed(manifest.Ref, "default"); len(snap.Named(snapshot.TargetOf(ref))) == 0 {
				absent = append(absent, diagnose.Absence{Ref: ref, Finding: finding, Source: manifest.Source, Manifest: manifest})
			}
		}
		if len(absent) == had {
			ref := health.Ref{APIVersion: group + "/", Kind: e.KindNamed(name), Namespace: notFound.Namespace, Name: notFound.Name}
			if group == "" {
				ref.APIVersion = "v1"
			}
			absent = append(absent, diagnose.Absence{Ref: placed(ref, ""), Finding: finding})
		}
	}
	for i := range absent {
		absent[i].Witnessed = true
	}
	return absent
}
