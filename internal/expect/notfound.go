package expect

import (
	"cmp"
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/diagnose"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// NotFound is an object that kubectl was asked for and did not get.
type NotFound struct {
	// Resource is "deployments.apps" or "Deployment.apps"; without a group it is in the core group.
	Resource string `json:"resource"`
	// Namespace is empty where kubectl does not say.
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
	Message   string `json:"message"`
}

// AddNotFound adds what kubectl did not find to the absent objects, in place of any guess about the same ones.
// kindOf gives the kind behind a resource name that no manifest explains.
func (e *Expectations) AddNotFound(snap *snapshot.Snapshot, outcome *Outcome, all []NotFound, kindOf func(kindname.Name) string) {
	if len(all) == 0 {
		return
	}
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
			ref := health.Ref{APIVersion: group + "/", Kind: kindOf(name), Namespace: notFound.Namespace, Name: notFound.Name}
			if group == "" {
				ref.APIVersion = "v1"
			}
			absent = append(absent, diagnose.Absence{Ref: placed(ref, ""), Finding: finding})
		}
	}
	// Of two absences of one object, the first is reported.
	outcome.Absent = slices.Concat(absent, outcome.Absent)
}
