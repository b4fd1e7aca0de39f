package collect

import (
	"slices"
	"strings"
)

// call is one run of `kubectl get`: for lists or for names, in one namespace and beside it for cluster-scoped kinds.
type call []request

// sideBySide is how many calls may be under way.
const sideBySide = 3

// calls makes few calls of many requests. The requests are sorted by namespace.
func (r *round) calls(requests []request) []call {
	// kubectl holds all that it prints in memory, and Windows bounds the length of a command.
	most := 100
	if r.AllNamespaces {
		most = 10
	}
	type group struct {
		namespace string
		named     bool
	}
	var calls []call
	filling := map[group]int{}
	home := requests[len(requests)-1].namespace
	for _, q := range requests {
		g := group{q.namespace, q.name != ""}
		if q.namespace == "" {
			g.namespace = home
		}
		i, found := filling[g]
		switch {
		case r.troubled[q] || r.skipsHelmSecrets(q):
			calls = append(calls, call{q})
		case found && len(calls[i]) < most:
			calls[i] = append(calls[i], q)
		default:
			filling[g], calls = len(calls), append(calls, call{q})
		}
	}
	return calls
}

// skipsHelmSecrets is true where the large records of every release in a namespace would be read in each round.
func (r *round) skipsHelmSecrets(q request) bool {
	return r.IsDeploy() && q.kind == secretKind && q.name == ""
}

func (r *round) arguments(c call) []string {
	var targets []string
	scope := []string{}
	for _, q := range c {
		found := r.served.byKind[q.kind]
		if version := r.versions[q.kind]; version != "" && !r.served.unpinned[found.plural] {
			found.version = version
		}
		targets = append(targets, strings.TrimSuffix(found.plural+"."+found.version+"."+found.Group+"/"+q.name, "/"))
		if q.namespace != "" {
			scope = flag("namespace", q.namespace)
		}
	}
	switch {
	case c[0].name != "":
		scope = append(scope, "--ignore-not-found")
	case r.AllNamespaces:
		scope = []string{"--all-namespaces"}
	case r.skipsHelmSecrets(c[0]):
		scope = append(scope, "--field-selector=type!=helm.sh/release.v1")
	}
	if c[0].name == "" {
		targets = []string{strings.Join(targets, ",")}
	}
	if r.IsDeploy() {
		scope = append(scope, "--show-managed-fields")
	}
	return r.kubectl("get", slices.Concat(targets, scope, []string{"--output=json"})...)
}
