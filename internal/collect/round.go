package collect

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/condcheck/condcheck/internal/capture"
	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
	"github.com/condcheck/condcheck/internal/manifest"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// round is the taking of one snapshot.
type round struct {
	*Collector
	expected []expectation
	// versions holds the API version of each kind in the deploy, so that an object can be compared with its manifest.
	versions map[health.GroupKind]string
	objects  map[health.Key]*snapshot.Object
	answered map[request]bool
	// failed says why a request was not answered.
	failed    map[request]string
	notServed map[string]bool
}

// expectation is a manifest, and where its object is to be found.
type expectation struct {
	request
	manifest *snapshot.Object
}

// answer is what a request gave, and when.
type answer struct {
	objects []*snapshot.Object
	at      time.Time
}

const forbidden = "forbidden"

func (c *Collector) newRound(manifests []*snapshot.Object) *round {
	r := &round{
		Collector: c, versions: map[health.GroupKind]string{}, objects: map[health.Key]*snapshot.Object{},
		answered: map[request]bool{}, failed: map[request]string{}, notServed: map[string]bool{},
	}
	for _, m := range manifests {
		r.expected = append(r.expected, expectation{r.placed(m.GroupKind(), cmp.Or(m.Namespace, c.cluster.namespace), m.Name), m})
		r.versions[m.GroupKind()] = cmp.Or(r.versions[m.GroupKind()], versionOf(m.APIVersion))
	}
	return r
}

// fetchAll asks for the plan, and then for what the answers lead to.
func (r *round) fetchAll(ctx context.Context) error {
	const mostSteps = 5
	w := r.plan()
	maps.Copy(w, r.learnt)
	for range mostSteps {
		open := r.open(w)
		if len(open) == 0 {
			break
		}
		if err := r.fetch(ctx, open); err != nil {
			return err
		}
		r.learnt = r.follow()
		maps.Copy(w, r.learnt)
	}
	return nil
}

// open gives the requests that need a call to the cluster, and settles those whose answer is known.
func (r *round) open(w wants) []request {
	var open []request
	// A list comes before the names in it, which it makes needless unless it has failed.
	for _, q := range w.sorted() {
		switch known, isKnown := r.costly[q]; {
		case r.answered[q] || r.failed[q] != "" || !r.served.serves(q.kind):
		case q.name != "" && w[q.list()] && r.failed[q.list()] == "":
		case r.refused[q]:
			r.failed[q] = forbidden
		case isKnown && r.Now().Sub(known.at) < time.Minute:
			r.note(q, known.objects)
		case strings.ContainsAny(q.name, "/%") || q.name == "." || q.name == ".." || strings.ContainsAny(q.namespace, "/%."):
			// No object can have such a name, and kubectl would refuse the whole call.
			r.answered[q] = true
		default:
			open = append(open, q)
		}
	}
	return open
}

func (r *round) expects(q request) bool {
	return slices.ContainsFunc(r.expected, func(e expectation) bool { return e.request == q })
}

func (r *round) sortedObjects() []*snapshot.Object {
	return slices.SortedFunc(maps.Values(r.objects), func(a, b *snapshot.Object) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.APIVersion, b.APIVersion),
			cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
}

func (r *round) result() *Result {
	result := &Result{Notices: r.notices, File: capture.File{Objects: r.sortedObjects(), Record: capture.Record{
		Time: r.Now().UTC().Truncate(time.Second), Cluster: r.cluster.name, Context: r.cluster.context, Version: r.cluster.version,
		Listed: map[string][]string{}, Gaps: r.gaps(),
	}}}
	for _, q := range wants(r.answered).sorted() {
		if q.name == "" {
			result.Listed[q.namespace] = append(result.Listed[q.namespace], q.kind.String())
		}
	}
	for _, wanted := range r.expected {
		result.Deploy = append(result.Deploy, r.account(wanted, result))
	}
	if r.release != nil {
		result.addRelease(r.release, r.cluster.namespace, r.HelmRelease)
	}
	return result
}

// account says what became of the search for one object of the deploy.
func (r *round) account(wanted expectation, result *Result) capture.Manifest {
	m := capture.ManifestOf(wanted.manifest, wanted.namespace)
	namespace, cause := named(namespaceKind, "", wanted.namespace), r.failed[wanted.request]
	switch {
	case r.objects[wanted.key()] != nil:
		return m
	case r.served.serves(wanted.kind):
		if r.answered[namespace] && r.objects[namespace.key()] == nil {
			m.Absent = "the cluster has no namespace " + wanted.namespace
		}
	case r.served.unanswered(wanted.kind.Group):
		cause = r.served.failure
	default:
		m.Absent = "the cluster does not serve the kind " + wanted.kind.String()
	}
	// Nothing is lost with a hook that has nothing to fail at, as the account that a Job runs under.
	if m.Unread = cause != ""; m.Unread && (!manifest.IsHook(wanted.manifest) || r.needsOf(wanted.kind).hasHealth) {
		ref := wanted.manifest.Ref
		if ref.Namespace = wanted.namespace; cause == forbidden {
			result.Refused, cause = true, "the account is forbidden to get it (--allow-incomplete judges the rest)"
		}
		result.Problems = append(result.Problems, capture.Problem{
			Type: health.Incomplete, Message: fmt.Sprintf("%s is in the deploy, and cannot be read: %s", ref, cause),
		})
	}
	return m
}

func (result *Result) addRelease(r *release, namespace, name string) {
	live, err := r.object(namespace, name)
	if err != nil {
		result.Problems = append(result.Problems, capture.Problem{Type: health.Unreadable, Message: err.Error()})
		return
	}
	// Its manifest is only a name, and cannot fail where the whole did not.
	bare, _ := (*release)(nil).object(namespace, name)
	bare.Source = health.Source{File: r.Chart + "/Chart.yaml"}
	result.Objects, result.Deploy = append(result.Objects, live), append(result.Deploy, capture.ManifestOf(bare, namespace))
}

// gaps has one line for each cause, with the kinds that it kept out.
func (r *round) gaps() []string {
	kindsByCause := map[string][]string{}
	for q, cause := range r.failed {
		if !r.expects(q) {
			kindsByCause[cause] = append(kindsByCause[cause], kindname.Plural(q.kind.Kind))
		}
	}
	for kind := range r.notServed {
		kindsByCause["not served"] = append(kindsByCause["not served"], kind)
	}
	var gaps []string
	for _, cause := range slices.Sorted(maps.Keys(kindsByCause)) {
		slices.Sort(kindsByCause[cause])
		gaps = append(gaps, fmt.Sprintf("%s (%s)", strings.Join(slices.Compact(kindsByCause[cause]), ", "), cause))
	}
	if r.served.failure != "" && !r.IsDeploy() {
		gaps = append(gaps, "the kinds of APIs that do not answer ("+r.served.failure+")")
	}
	return gaps
}
