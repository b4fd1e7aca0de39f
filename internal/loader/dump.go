package loader

import (
	"context"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/loader/layout"
	"github.com/condcheck/condcheck/internal/loader/stream"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// readDump parses a file for objects.
func (l *loader) readDump(ctx context.Context, m *member, head []byte, body contents) {
	if l.total.admit(body.size) != nil {
		return
	}
	opts := stream.Options{
		Source: m.source, Limits: l.Limits.perObject(), Manifests: l.Manifests,
		WholeLogsOf: l.WholeLogsOf, KeepConfigMaps: l.KeepConfigMaps, SkipDigests: l.SkipDigests,
		Count: func(more int) { _ = l.objects.spend(int64(more)) },
	}
	for _, claim := range m.claims {
		if claim.Role == layout.Objects && opts.DefaultKind == "" {
			opts.DefaultAPIVersion, opts.DefaultKind = claim.APIVersion, claim.Kind
			opts.NullStrings = opts.NullStrings || claim.Layout.NullStrings
		}
	}
	result := l.pool.Read(ctx, charged(l.untilStopped(ctx, body.Reader), l.total), opts)

	m.holds, m.lists = secondLook(m, head, result.Content, l.Manifests), result.Lists
	m.found = snapshot.Input{Objects: result.Objects, Problems: result.Problems, Logs: result.Logs, Skipped: result.Skipped}
	setOrigin(&m.found, m.source.Path())
	l.logs.keep(m.found.Logs)
	m.whole = len(result.Problems) == 0 && len(result.Lists) <= 1 && (result.Listed || len(result.Objects) > 1)
}

// explainLack gives a file that was to be a dump, and holds none, a problem if it has none yet.
func (m *member) explainLack() {
	switch {
	case len(m.found.Problems) > 0 || m.holds >= stream.OtherData:
	case m.holds == stream.Nothing:
		// kubectl writes an empty List when it finds nothing.
		m.fail(health.Problem{Type: health.Incomplete, Message: "is empty; the command that was to write it has probably failed, or the disk was full"})
	default:
		m.fail(health.Problem{Type: health.Unreadable, Message: "is not YAML or JSON from Kubernetes"})
	}
}

func setOrigin(input *snapshot.Input, origin string) {
	for _, object := range input.Objects {
		object.Origin = origin
	}
	for i := range input.Logs {
		input.Logs[i].Origin = origin
	}
}
