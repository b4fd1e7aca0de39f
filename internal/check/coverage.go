package check

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
	"github.com/condcheck/condcheck/internal/phrase"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// coverage says what the snapshot holds, and which of the kinds that its policies would have used, or that its bundle usually holds, it lacks.
func coverage(snap *snapshot.Snapshot, context map[health.GroupKind][]string, results []*health.Result) health.Coverage {
	c := health.Coverage{Bundles: snap.Bundles, ClusterVersion: clusterVersion(snap)}
	for _, objects := range snap.ByKind() {
		c.Kinds = append(c.Kinds, health.KindCount{GroupKind: objects[0].GroupKind(), Count: len(objects)})
	}
	if count := len(snap.AllEvents()); count > 0 {
		c.Kinds = append(c.Kinds, health.KindCount{GroupKind: health.GroupKind{Kind: "Event"}, Count: count})
		slices.SortStableFunc(c.Kinds, func(a, b health.KindCount) int { return strings.Compare(a.Kind, b.Kind) })
	}
	wanted := helpfulKinds(context, results)
	for _, bundle := range snap.Bundles {
		wanted = slices.Concat(wanted, bundle.UsualKinds)
	}
	for _, text := range wanted {
		if name := kindname.Parse(text); !snap.Covers(health.GroupKind{Group: name.Group, Kind: name.Kind}) {
			c.Lacks = append(c.Lacks, kindname.Plural(name.Kind))
		}
	}
	c.Lacks = slices.Compact(slices.Sorted(slices.Values(c.Lacks)))
	for _, result := range results {
		if result.Reason == health.ReasonNoSignal && result.Policy.ByConvention {
			c.Unrecognised = slices.Compact(append(c.Unrecognised, result.GroupKind()))
		}
	}
	return c
}

// helpfulKinds has an operator's kind only if a custom resource that looks it up is unwell: nobody else would miss it.
func helpfulKinds(context map[health.GroupKind][]string, results []*health.Result) []string {
	troubled := map[health.GroupKind]bool{}
	for _, result := range results {
		if result.Status != health.Healthy && result.Status != health.Unchecked {
			troubled[result.GroupKind()] = true
		}
	}
	var kinds []string
	for kind, lookedUp := range context {
		for _, name := range lookedUp {
			parsed := kindname.Parse(name)
			if troubled[kind] && kindname.IsCustom(kind) || !kindname.IsCustom(health.GroupKind{Group: parsed.Group, Kind: parsed.Kind}) {
				kinds = append(kinds, name)
			}
		}
	}
	return kinds
}

func clusterVersion(snap *snapshot.Snapshot) string {
	versions := map[string]bool{}
	for _, bundle := range snap.Bundles {
		versions[bundle.ClusterVersion] = true
	}
	if delete(versions, ""); len(versions) == 0 {
		for _, node := range snap.List(nil, snapshot.Query{Target: snapshot.Target{Kind: "Node"}}) {
			versions[node.Get("status", "nodeInfo", "kubeletVersion").Text()] = true
		}
	}
	delete(versions, "")
	const most = 4
	return strings.Join(slices.Sorted(maps.Keys(versions))[:min(most, len(versions))], ", ")
}

// neverApplied gives a hint where objects have none of the marks that an API server leaves.
func neverApplied(snap *snapshot.Snapshot) []string {
	var bare []*snapshot.Object
	for _, object := range snap.Objects {
		if object.UID == "" && object.ResourceVersion == "" && !object.HasStatus && object.Observed.IsZero() {
			bare = append(bare, object)
		}
	}
	if len(bare) == 0 {
		return nil
	}
	what := "These are manifests that never were in a cluster"
	if len(bare) < len(snap.Objects) {
		what = fmt.Sprintf("%d of the objects, such as %s (%s), are manifests that never were in a cluster", len(bare), bare[0], bare[0].Source)
	}
	return []string{what + ", so they have no status to judge. " +
		"Apply them, then run `condcheck wait -f PATH`."}
}

// strayTimes names what the snapshot's clock has passed over.
func strayTimes(snap *snapshot.Snapshot) []string {
	if len(snap.Strays) == 0 {
		return nil
	}
	first := snap.Strays[0]
	return []string{fmt.Sprintf("The snapshot's time passes over %s (%s), dated %s or later, long after the rest of the dump. "+
		"If that date is right, set the time with --now.",
		phrase.FirstOf(first.String(), len(snap.Strays)), first.Source, first.Observed.UTC().Format(time.DateOnly))}
}
