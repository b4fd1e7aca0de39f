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
	case !isFromServer(unexplained[0]):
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
		// A proxy or another authorizer may word its refusal otherwise.
		return match != nil && r.served.byKind[q.kind].qualified() == match[1] && q.name == match[2] ||
			len(c) == 1 && strings.HasPrefix(line, "Error from server (Forbidden)")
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
