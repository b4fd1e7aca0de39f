package collect

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/kindname"
	"github.com/condcheck/condcheck/internal/loader"
	"github.com/condcheck/condcheck/internal/snapshot"
)

var (
	refusal     = regexp.MustCompile(`^Error from server \(Forbidden\): (\S+) (?:"(.*?)" )?is forbidden: `)
	unknownKind = regexp.MustCompile(`the server doesn't have a resource type "([^"]+)"`)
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

// fetch answers each request, or notes why it failed. An error means that the snapshot as a whole cannot be had.
func (r *round) fetch(ctx context.Context, requests []request) error {
	for calls := r.calls(requests); len(calls) > 0; {
		batch := calls[:min(sideBySide, len(calls))]
		calls = calls[len(batch):]
		r.Progress(fmt.Sprintf("reading %s (%d objects so far)", r.describe(batch), len(r.objects)))
		objects, faults := make([][]*snapshot.Object, len(batch)), make([]error, len(batch))
		var running sync.WaitGroup
		for i, c := range batch {
			running.Go(func() { objects[i], faults[i] = r.get(ctx, c) })
		}
		running.Wait()
		for i, c := range batch {
			again, err := r.take(c, objects[i], faults[i])
			if err != nil {
				return err
			}
			calls = append(calls, again...)
		}
	}
	return nil
}

func (r *round) describe(batch []call) string {
	all := slices.Concat(batch...)
	first := kindname.Plural(all[0].kind.Kind)
	if kinds := len(slices.CompactFunc(all, func(a, b request) bool { return a.kind == b.kind })); kinds > 1 {
		return fmt.Sprintf("%s and %d more", first, kinds-1)
	}
	return first
}

func (r *round) get(ctx context.Context, c call) ([]*snapshot.Object, error) {
	var printed bytes.Buffer
	input := &snapshot.Input{}
	err := r.run(ctx, r.arguments(c), func(stdout io.Reader) error {
		options := r.Loader
		if options.Stdin, options.StdinName = stdout, "kubectl's output"; r.IsDeploy() {
			options.Stdin = io.TeeReader(stdout, &printed)
		}
		loaded, err := loader.Load(ctx, []string{"-"}, options)
		if err == nil {
			input = loaded
		}
		return err
	})
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if len(input.Problems) > 0 {
		if input.Problems[0].Type == health.OverLimit {
			return nil, Mistake{input.Problems[0]}
		}
		return nil, input.Problems[0]
	}
	return r.withManagers(r.withNotes(input.Objects, printed.Bytes()), printed.Bytes()), err
}

// take records the outcome of a call. It returns the calls to make in its place, if it is not known what failed in it.
func (r *round) take(c call, objects []*snapshot.Object, fault error) ([]call, error) {
	said := saidBy(fault)
	if _, isMistake := errors.AsType[Mistake](fault); isMistake || fault != nil && len(said) == 0 {
		return nil, fault
	}
	unexplained := slices.DeleteFunc(slices.Clone(said), func(line string) bool { return r.noteRefusal(c, line) })
	for _, line := range unexplained {
		if match := unknownKind.FindStringSubmatch(line); match != nil {
			r.served.outdated, r.served.unpinned[match[1]] = true, true
			return nil, fmt.Errorf("%w: %w", errKindsChanged, fault)
		}
	}
	switch {
	case len(unexplained) == 0:
		r.keep(c, objects)
	case !strings.HasPrefix(unexplained[0], "Error from server"):
		return nil, fault
	case len(c) > 1:
		return []call{c[:len(c)/2], c[len(c)/2:]}, nil
	case !kindname.IsCustom(c[0].kind):
		// An operator's API can be down by itself. Kubernetes' own cannot be done without.
		return nil, fault
	default:
		r.troubled[c[0]], r.failed[c[0]] = true, unexplained[0]
	}
	return nil, nil
}

// noteRefusal reports whether the line refuses one of the call's requests.
func (r *round) noteRefusal(c call, line string) bool {
	match := refusal.FindStringSubmatch(line)
	i := slices.IndexFunc(c, func(q request) bool {
		return match != nil && r.served.byKind[q.kind].qualified() == match[1] && q.name == match[2]
	})
	if i >= 0 {
		r.refused[c[i]], r.failed[c[i]] = true, forbidden
	}
	return i >= 0
}

func (r *round) keep(c call, objects []*snapshot.Object) {
	for _, q := range c {
		if r.failed[q] != "" {
			continue
		}
		own := slices.DeleteFunc(slices.Clone(objects), func(o *snapshot.Object) bool {
			return o.GroupKind() != q.kind || q.name != "" && o.Name != q.name
		})
		r.note(q, own)
		delete(r.troubled, q)
		if _, inDeploy := r.versions[q.kind]; !inDeploy && (q.kind == definitionKind || q.name == "" && (q.kind == nodeKind || q.kind == volumeKind)) {
			r.costly[q] = answer{own, r.Now()}
		}
	}
}

func (r *round) note(q request, objects []*snapshot.Object) {
	r.answered[q] = true
	for _, object := range objects {
		r.objects[object.Key()] = object
	}
}
