package collect

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/condcheck/condcheck/internal/document"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// Each name is a request to the API server in every round.
const mostNodes, mostReferences = 20, 100

var failedWebhook = regexp.MustCompile(`failed calling webhook(?: .{0,300}?https://([a-z0-9-]+)\.([a-z0-9-]+)\.svc)?`)

// concerned gives the objects that the snapshot is about: those of the deploy, and all that they own or name.
func (r *round) concerned() []*snapshot.Object {
	if !r.IsDeploy() {
		return r.sortedObjects()
	}
	owned := map[string][]*snapshot.Object{}
	for _, object := range r.sortedObjects() {
		for _, owner := range object.Owners {
			owned[owner.UID] = append(owned[owner.UID], object)
		}
	}
	var found []*snapshot.Object
	seen := map[*snapshot.Object]bool{nil: true}
	add := func(objects ...*snapshot.Object) {
		for _, object := range objects {
			if !seen[object] {
				seen[object], found = true, append(found, object)
			}
		}
	}
	for _, wanted := range r.expected {
		add(r.objects[wanted.key()])
	}
	for i := 0; i < len(found); i++ { //nolint:intrange // The list grows as it is walked.
		add(owned[found[i].UID]...)
		for _, reference := range r.references(found[i]) {
			add(r.objects[reference.key()])
		}
	}
	return found
}

// follow says what else to ask for, by what has been seen.
func (r *round) follow() wants {
	w, nodes, references := wants{}, wants{}, wants{}
	if r.AllNamespaces {
		return w
	}
	anyCustom, kinds := false, map[health.GroupKind]bool{}
	concerned := r.concerned()
	for _, object := range concerned {
		kind := object.GroupKind()
		if kindname.IsCustom(kind) && r.needsOf(kind).hasHealth {
			anyCustom, w[named(definitionKind, "", r.served.byKind[kind].qualified())] = true, true
		}
		if !r.IsDeploy() && !kinds[kind] {
			kinds[kind] = true
			for _, context := range r.withContext(r.contextOf(kind)) {
				w[r.placed(context, r.cluster.namespace, "")] = true
			}
		}
		for _, reference := range r.references(object) {
			if len(references) < mostReferences {
				references[reference], w[reference] = true, true
			}
		}
		for _, q := range r.infrastructure(object) {
			if q.kind != nodeKind || q.name == "" || len(nodes) < mostNodes {
				w[q] = true
			}
			if q.kind == nodeKind {
				nodes[q] = true
			}
		}
	}
	r.followRefusals(w, concerned)
	if anyCustom {
		r.followOwners(w)
	}
	return w
}

// followRefusals adds the webhooks that the API server says it could not call for these objects, with their Services.
func (r *round) followRefusals(w wants, concerned []*snapshot.Object) {
	var said []document.Value
	uids := map[string]bool{}
	for _, object := range concerned {
		said, uids[object.UID] = append(said, object.Get("status")), true
	}
	for _, object := range r.objects {
		if object.Regarding != nil && uids[object.Regarding.UID] {
			said = append(said, object.Get("message"))
		}
	}
	for _, text := range said {
		for _, match := range failedWebhook.FindAllStringSubmatch(string(text), -1) {
			for _, kind := range []string{"MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"} {
				w[request{kind: health.GroupKind{Group: "admissionregistration.k8s.io", Kind: kind}}] = true
			}
			if service, namespace := match[1], match[2]; service != "" {
				w[named(health.GroupKind{Kind: "Service"}, namespace, service)] = true
				w[named(health.GroupKind{Kind: "Endpoints"}, namespace, service)] = true
			}
		}
	}
}

// followOwners finds the kinds that an operator puts between its resource and the pods, in whatever API group.
func (r *round) followOwners(w wants) {
	for _, object := range r.objects {
		for _, owner := range object.Owners {
			kind := health.GroupKind{Group: health.GroupOf(owner.APIVersion), Kind: owner.Kind}
			if r.served.byKind[kind].namespaced && object.Namespace != "" && r.needsOf(kind).hasHealth {
				w[request{kind: kind, namespace: object.Namespace}] = true
			}
		}
	}
}

// infrastructure gives the node or the volume that may explain why a pod or a claim is not well. For one that has
// waited in vain to be given any, it gives all of them.
func (r *round) infrastructure(object *snapshot.Object) []request {
	phase := object.Get("status", "phase").Text()
	var q request
	switch kind := object.GroupKind(); {
	case kind == podKind && phase != "Succeeded" && !isReady(object):
		q = named(nodeKind, "", object.Get("spec", "nodeName").Text())
	case kind == claimKind && phase != "Bound":
		q = named(volumeKind, "", object.Get("spec", "volumeName").Text())
	default:
		return nil
	}
	created, _ := document.ParseTime(object.Get("metadata", "creationTimestamp").Text())
	if q.name == "" && r.Now().Sub(created) < startUp {
		return nil
	}
	return []request{q}
}

func isReady(pod *snapshot.Object) bool {
	for condition := range pod.Get("status", "conditions").Elements() {
		if condition.Get("type").Text() == "Ready" {
			return condition.Get("status").Text() == "True"
		}
	}
	return false
}

// references finds the objects that a spec names by the convention of a map with a kind and a name.
func (r *round) references(object *snapshot.Object) []request {
	kind := object.GroupKind()
	if !kindname.IsCustom(kind) && kind.Group != "autoscaling" {
		return nil
	}
	var found []request
	var walk func(value document.Value)
	walk = func(value document.Value) {
		if name := value.Get("name").Text(); name != "" {
			if target, served := r.served.find(referredKind(value)); served && r.needsOf(target.GroupKind).hasHealth {
				reference := r.placed(target.GroupKind, cmp.Or(value.Get("namespace").Text(), object.Namespace), name)
				if reference.namespace != "" || !target.namespaced {
					found = append(found, reference)
				}
			}
		}
		for _, child := range value.Fields() {
			walk(child)
		}
		for child := range value.Elements() {
			walk(child)
		}
	}
	walk(object.Get("spec"))
	return found
}

func referredKind(reference document.Value) kindname.Name {
	name := kindname.Name{Kind: reference.Get("kind").Text()}
	for _, key := range []string{"apiVersion", "apiGroup", "group"} {
		if stated := reference.Get(key); stated.IsString() {
			if name.Group, name.HasGroup = stated.Text(), true; key == "apiVersion" || strings.Contains(name.Group, "/") {
				name.Group = health.GroupOf(name.Group)
			}
		}
	}
	return name
}
