package collect

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
)

var (
	podKind        = health.GroupKind{Kind: "Pod"}
	nodeKind       = health.GroupKind{Kind: "Node"}
	eventKind      = health.GroupKind{Kind: "Event"}
	secretKind     = health.GroupKind{Kind: "Secret"}
	configMapKind  = health.GroupKind{Kind: "ConfigMap"}
	namespaceKind  = health.GroupKind{Kind: "Namespace"}
	claimKind      = health.GroupKind{Kind: "PersistentVolumeClaim"}
	volumeKind     = health.GroupKind{Kind: "PersistentVolume"}
	cronJobKind    = health.GroupKind{Group: "batch", Kind: "CronJob"}
	definitionKind = health.GroupKind{Group: "apiextensions.k8s.io", Kind: "CustomResourceDefinition"}

	// commonlyOwned is what a workload or any operator may make, and what can keep that from starting.
	commonlyOwned = []health.GroupKind{
		{Group: "apps", Kind: "Deployment"}, {Group: "apps", Kind: "ReplicaSet"}, {Group: "apps", Kind: "StatefulSet"},
		{Group: "apps", Kind: "DaemonSet"}, {Group: "batch", Kind: "Job"}, podKind, {Kind: "Service"}, claimKind,
		{Kind: "ResourceQuota"}, eventKind,
	}
	// growWithTheCluster are too many to list for the sake of one namespace.
	growWithTheCluster = []string{
		"Node", "Namespace", "PersistentVolume", "CustomResourceDefinition", "VolumeAttachment", "CSINode", "ResourceSlice",
		"ClusterRole", "ClusterRoleBinding", "CertificateSigningRequest", "IPAddress", "VolumeSnapshotContent",
	}
	// neverListed groups hold copies of other objects, measurements, catalogues or credentials.
	neverListed = []string{"events.k8s.io", "metrics.k8s.io", "packages.operators.coreos.com", "oauth.openshift.io"}
)

// request is for one object, or without a name for all of a kind. Without a namespace it is for the whole cluster.
type request struct {
	kind            health.GroupKind
	namespace, name string
}

func named(kind health.GroupKind, namespace, name string) request {
	return request{kind, namespace, name}
}

func requestFor(key health.Key) request { return request{key.GroupKind, key.Namespace, key.Name} }

func (q request) key() health.Key {
	return health.Key{GroupKind: q.kind, Namespace: q.namespace, Name: q.name}
}

// list is the request for all of this one's kind.
func (q request) list() request { return request{kind: q.kind, namespace: q.namespace} }

type wants map[request]bool

func (w wants) sorted() []request {
	return slices.SortedFunc(maps.Keys(w), func(a, b request) int {
		return cmp.Or(cmp.Compare(a.namespace, b.namespace), cmp.Compare(a.kind.String(), b.kind.String()), cmp.Compare(a.name, b.name))
	})
}

// plan says what to ask for before anything has been seen.
func (r *round) plan() wants {
	w := wants{}
	if !r.IsDeploy() {
		r.planEverything(w)
		return w
	}
	for _, wanted := range r.expected {
		if !r.served.serves(wanted.kind) {
			continue
		}
		w[wanted.request] = true
		if wanted.namespace != "" {
			w[named(namespaceKind, "", wanted.namespace)] = true
			// One list is lighter than many names, but the Secrets and ConfigMaps of others are large.
			if wanted.kind != secretKind && wanted.kind != configMapKind {
				w[wanted.list()] = true
			}
		}
	}
	planned := map[request]bool{}
	for _, wanted := range r.expected {
		place := request{kind: wanted.kind, namespace: cmp.Or(wanted.namespace, r.homeNamespace())}
		if !planned[place] && r.served.serves(wanted.kind) {
			planned[place] = true
			r.planAround(w, place)
		}
	}
	for _, required := range r.Required {
		if found, served := r.served.find(required.Kind); served {
			namespace := cmp.Or(required.Namespace, r.homeNamespace())
			w[r.placed(found.GroupKind, namespace, "")] = true
			r.planAround(w, request{kind: found.GroupKind, namespace: namespace})
		}
	}
	return w
}

// homeNamespace is where the deploy's cluster-scoped objects most likely have what belongs to them.
func (r *round) homeNamespace() string {
	home := ""
	for _, wanted := range r.expected {
		if home = cmp.Or(home, wanted.namespace); wanted.namespace == r.cluster.namespace {
			return wanted.namespace
		}
	}
	return cmp.Or(home, r.cluster.namespace)
}

// planAround adds what objects of a kind may own, and the context of all that.
func (r *round) planAround(w wants, place request) {
	var kinds []health.GroupKind
	if r.needsOf(place.kind).hasHealth && (r.served.byKind[place.kind].namespaced || kindname.IsCustom(place.kind)) {
		kinds = slices.Concat(commonlyOwned, r.siblings(place.kind))
	}
	for _, kind := range r.withContext(append(kinds, r.contextOf(place.kind)...)) {
		w[r.placed(kind, place.namespace, "")] = true
	}
}

// withContext gives those of the kinds that can be listed, with their context and the context of that.
func (r *round) withContext(kinds []health.GroupKind) []health.GroupKind {
	var all []health.GroupKind
	for ; len(kinds) > 0; kinds = kinds[1:] {
		kind := kinds[0]
		if found, served := r.served.byKind[kind]; served && !slices.Contains(all, kind) &&
			(found.namespaced || !slices.Contains(growWithTheCluster, kind.Kind)) {
			all, kinds = append(all, kind), append(kinds, r.contextOf(kind)...)
		}
	}
	return all
}

// contextOf notes a gap only for a kind of the deploy itself, since most clusters lack some of what other kinds might use.
func (r *round) contextOf(kind health.GroupKind) []health.GroupKind {
	var kinds []health.GroupKind
	for _, name := range r.needsOf(kind).context {
		if found, served := r.served.find(name); served {
			kinds = append(kinds, found.GroupKind)
		} else if _, expected := r.versions[kind]; expected {
			r.notServed[name.String()] = true
		}
	}
	return kinds
}

// siblings are the kinds that the operator of a custom kind is likely to make: those of its API group and the groups
// below it. A cloud provider's groups have too many kinds for that.
func (r *round) siblings(kind health.GroupKind) []health.GroupKind {
	const most = 12
	var same, below []health.GroupKind
	for _, other := range r.served.all {
		switch {
		case !kindname.IsCustom(kind) || !other.namespaced:
		case other.Group == kind.Group:
			same = append(same, other.GroupKind)
		case strings.HasSuffix(other.Group, "."+kind.Group):
			below = append(below, other.GroupKind)
		}
	}
	for _, kinds := range [][]health.GroupKind{slices.Concat(same, below), same} {
		if len(kinds) <= most {
			return slices.DeleteFunc(kinds, func(sibling health.GroupKind) bool { return !r.needsOf(sibling).hasHealth })
		}
	}
	return nil
}

func (r *round) planEverything(w wants) {
	for _, found := range r.served.all {
		switch {
		case slices.Contains(neverListed, found.Group) || found.qualified() == "componentstatuses":
		case r.AllNamespaces:
			w[request{kind: found.GroupKind}] = true
		case found.namespaced:
			w[request{kind: found.GroupKind, namespace: r.cluster.namespace}] = true
		}
	}
	if !r.AllNamespaces {
		w[named(namespaceKind, "", r.cluster.namespace)] = true
	}
}

// placed drops the namespace for a kind that has none.
func (r *round) placed(kind health.GroupKind, namespace, name string) request {
	if found, served := r.served.byKind[kind]; served && !found.namespaced {
		namespace = ""
	}
	return request{kind, namespace, name}
}
