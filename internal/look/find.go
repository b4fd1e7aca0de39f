// Package look answers kubectl's everyday questions from a snapshot: get, logs and events.
package look

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
	"github.com/condcheck/condcheck/internal/snapshot"
	"github.com/condcheck/condcheck/internal/suggest"
)

// Wanted is a kind as the user wrote it, and some of its objects or all of them.
type Wanted struct {
	Kind  kindname.Name
	Names []string
	// optional is set on the kinds behind "all", whose absence is no news.
	optional bool
}

// IsEvents is true of the kind that the snapshot keeps apart.
func (w Wanted) IsEvents() bool {
	return w.Kind.Kind == "ev" || w.Kind.Matches(health.GroupKind{Kind: "Event"})
}

var allKinds = []string{
	"Pod.core", "ReplicationController.core", "Service.core", "DaemonSet.apps", "Deployment.apps", "ReplicaSet.apps",
	"StatefulSet.apps", "HorizontalPodAutoscaler.autoscaling", "CronJob.batch", "Job.batch",
}

// ParseWanted reads kubectl's forms: "pods", "pods,svc", "all", "pod a b" and "pod/a svc/b".
func ParseWanted(words []string) ([]Wanted, error) {
	var wanted []Wanted
	if !strings.Contains(words[0], "/") {
		for kind := range strings.FieldsFuncSeq(words[0], func(r rune) bool { return r == ',' }) {
			if kind != "all" {
				wanted = append(wanted, Wanted{Kind: kindname.Parse(kind), Names: words[1:]})
				continue
			}
			for _, kind := range allKinds {
				wanted = append(wanted, Wanted{Kind: kindname.Parse(kind), Names: words[1:], optional: true})
			}
		}
		words = nil
	}
	for _, word := range words {
		kind, name, _ := strings.Cut(word, "/")
		if kind == "" || name == "" {
			return nil, fmt.Errorf("%s is neither KIND/NAME nor a path", word)
		}
		wanted = append(wanted, Wanted{Kind: kindname.Parse(kind), Names: []string{name}})
	}
	if len(wanted) == 0 {
		return nil, errors.New("name a kind, such as pods")
	}
	return wanted, nil
}

func definitions(snap *snapshot.Snapshot) []*snapshot.Object {
	return snap.List(nil, snapshot.Query{Target: snapshot.Target{Group: "apiextensions.k8s.io", Kind: "CustomResourceDefinition"}})
}

func definedKind(definition *snapshot.Object) health.GroupKind {
	return health.GroupKind{Group: definition.Get("spec", "group").Text(), Kind: definition.Get("spec", "names", "kind").Text()}
}

// Kinds finds the kinds that a name stands for, also by the short names and categories in the snapshot's CRDs.
// As in kubectl, a bare name means Kubernetes' own kind if there is one.
func Kinds(snap *snapshot.Snapshot, name kindname.Name) []health.GroupKind {
	var kinds []health.GroupKind
	for _, objects := range snap.ByKind() {
		if kind := objects[0].GroupKind(); name.Matches(kind) {
			kinds = append(kinds, kind)
		}
	}
	if own := slices.IndexFunc(kinds, func(kind health.GroupKind) bool { return !strings.Contains(kind.Group, ".") }); own >= 0 {
		return kinds[own : own+1]
	}
	for _, definition := range definitions(snap) {
		kind, names := definedKind(definition), definition.Get("spec", "names").Result()
		called := name.Matches(kind)
		for _, alias := range names.Get("[plural,shortNames,categories].@flatten").Array() {
			called = called || strings.EqualFold(alias.Str, name.Kind) && (!name.HasGroup || name.Group == kind.Group)
		}
		if called && !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// Absence is why nothing was found.
type Absence struct {
	Message string
	// Proven is set if the cluster has none, and it is not only the snapshot that lacks them.
	Proven bool
}

func (a Absence) Error() string { return a.Message }

// WhyNone says why the snapshot has no object of a kind in a namespace, which may be empty.
func WhyNone(snap *snapshot.Snapshot, name kindname.Name, namespace string) Absence {
	where := ""
	if namespace != "" {
		where = " in namespace " + namespace
	}
	if gap, found := snap.GapFor(name, namespace); found {
		return Absence{Message: fmt.Sprintf("the collector could not get %s%s: %s (%s)", name, where, gap.Message, gap.Source)}
	}
	if snap.CollectedNamed(name, namespace) {
		return Absence{Message: fmt.Sprintf("%s was collected%s, and the cluster had none", name, where), Proven: true}
	}
	if kinds := Kinds(snap, name); len(kinds) > 0 && snap.Covers(kinds[0]) {
		return Absence{Message: fmt.Sprintf("the snapshot holds no %s%s, and does not say whether any were asked for", kinds[0].Kind, where)}
	}
	message := fmt.Sprintf("%s was not collected, so the snapshot does not show whether the cluster has any", name)
	var held []string
	for _, objects := range snap.ByKind() {
		plural := strings.ToLower(kindname.Plural(objects[0].Kind))
		if held = append(held, plural); len(name.Kind) > 1 && name.Kind == initials(objects[0].Kind) && kindname.IsCustom(objects[0].GroupKind()) {
			return Absence{Message: fmt.Sprintf("the snapshot has no CRD that gives the short name %s; did you mean %q?", name, plural)}
		}
	}
	if meant, found := suggest.Meant(strings.ToLower(name.Kind), held); found {
		message += fmt.Sprintf("; did you mean %q?", meant)
	}
	return Absence{Message: message}
}

// initials is what most short names are: co for ClusterOperator.
func initials(kind string) string {
	return strings.ToLower(strings.Join(strings.FieldsFunc(kind, func(r rune) bool { return !unicode.IsUpper(r) }), ""))
}

// Find gives the objects that are wanted, in the snapshot's order for each kind, and says why for any that are not there.
// No namespace means all.
func Find(snap *snapshot.Snapshot, wanted Wanted, namespaces []string) (found []*snapshot.Object, absences []error) {
	if wanted.IsEvents() {
		rows, absences := Events([]Cluster{{Snapshot: snap}}, EventQuery{Namespaces: namespaces, Names: wanted.Names})
		for _, r := range rows {
			found = append(found, r.Object)
		}
		return found, absences
	}
	var ofKind []*snapshot.Object
	for _, kind := range Kinds(snap, wanted.Kind) {
		for _, object := range snap.List(nil, snapshot.Query{Target: snapshot.Target{Group: kind.Group, Kind: kind.Kind, Namespace: snapshot.AllNamespaces}}) {
			if len(namespaces) == 0 || object.Namespace == "" || slices.Contains(namespaces, object.Namespace) {
				ofKind = append(ofKind, object)
			}
		}
	}
	if len(ofKind) == 0 && !wanted.optional {
		absence := WhyNone(snap, wanted.Kind, strings.Join(namespaces, ","))
		absence.Proven = absence.Proven && len(wanted.Names) == 0
		return nil, []error{absence}
	}
	if len(wanted.Names) == 0 {
		return ofKind, nil
	}
	for _, name := range wanted.Names {
		before := len(found)
		var others []string
		for _, object := range ofKind {
			if others = append(others, object.Name); object.Name == name || object.QualifiedName() == name {
				found = append(found, object)
			}
		}
		if len(found) == before && !wanted.optional {
			message := fmt.Sprintf("the snapshot holds no %s named %s; %s", ofKind[0].Kind, name, suggest.Nearest(name, others))
			if gap, failed := snap.GapFor(wanted.Kind, strings.Join(namespaces, ",")); failed {
				message += fmt.Sprintf("\nthe collector could not get them all: %s (%s)", gap.Message, gap.Source)
			}
			absences = append(absences, Absence{Message: message})
		}
	}
	return found, absences
}

// findOne is Find for KIND/NAME, where the name must mean one object.
func findOne(snap *snapshot.Snapshot, word string, namespaces []string) (*snapshot.Object, error) {
	wanted, err := ParseWanted([]string{word})
	if err != nil || len(wanted[0].Names) == 0 || wanted[0].IsEvents() {
		return nil, fmt.Errorf("name the object as KIND/NAME, such as deploy/%s", word)
	}
	found, absences := Find(snap, wanted[0], namespaces)
	if err := cmp.Or(absences...); err != nil {
		return nil, err
	}
	if len(found) > 1 {
		var choices []string
		for _, object := range found {
			choices = append(choices, object.GroupKind().String()+"/"+object.QualifiedName())
		}
		if choices = slices.Compact(choices); len(choices) == 1 {
			return nil, fmt.Errorf("%s is in %d clusters; give the input of one", word, len(found))
		}
		return nil, fmt.Errorf("%s is ambiguous; %s", word, suggest.OneOf(choices))
	}
	return found[0], nil
}

// family is an object and all that it owns, however indirectly. Where a layer is not in the snapshot, as the
// ReplicaSets often are not, a pod counts if its absent owner's name is the object's with a suffix.
func family(snap *snapshot.Snapshot, top *snapshot.Object) []*snapshot.Object {
	members, seen := []*snapshot.Object{top}, map[*snapshot.Object]bool{top: true}
	for _, pod := range snap.List(top, snapshot.Query{Target: snapshot.Target{Kind: "Pod", Namespace: top.Namespace}}) {
		if owner := pod.MainOwner(); top.Kind != "Pod" && top.Kind != "Service" && owner != nil && snap.Owner(pod) == nil && stem(owner.Name) == top.Name {
			members, seen[pod] = append(members, pod), true
		}
	}
	for i := 0; i < len(members); i++ {
		for _, owned := range snap.Owned(members[i]) {
			if !seen[owned] {
				members, seen[owned] = append(members, owned), true
			}
		}
	}
	return members
}

// stem drops the suffix that a controller adds to its own name.
func stem(name string) string { return name[:max(strings.LastIndexByte(name, '-'), 0)] }
