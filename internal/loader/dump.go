package loader

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"

	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v3"

	"github.com/condcheck/condcheck/internal/loader/layout"
	"github.com/condcheck/condcheck/internal/loader/stream"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// readDump parses a file for objects. The head is valid only until the body is read.
func (l *loader) readDump(ctx context.Context, m *member, how reading, head []byte, body contents) {
	if l.total.admit(body.size) != nil {
		return
	}
	opts := stream.Options{Source: m.source, Limits: l.Limits.perObject(), Lenient: how != mustBeDump, Manifests: l.Manifests}
	if claim := m.claimedAs(layout.Objects); claim != nil {
		opts.DefaultAPIVersion, opts.DefaultKind, opts.NullStrings = claim.APIVersion, claim.Kind, claim.Layout.NullStrings
	}
	opening := bytes.TrimSpace(head)
	isSequence := hasAnyPrefix(opening, "[", "- ") || bytes.Contains(head, []byte("\nitems:"))
	var suspect []byte
	if how == dataFile && len(head) < headSize && !namesType(head) {
		suspect = bytes.Clone(head)
	}

	text := charged(body.Reader, l.total)
	result := l.pool.Read(ctx, text, opts)
	if suspect != nil && len(result.Objects)+len(result.Problems) == 0 && !wellFormed(suspect) {
		// Nothing shows that the file was a dump, but nothing shows that it was anything else.
		opts.Lenient = false
		result = l.pool.Read(ctx, bytes.NewReader(suspect), opts)
	}
	if how == perhapsDump && !slices.ContainsFunc(result.Objects, isLive) {
		if text.err != nil && !errors.Is(text.err, io.EOF) {
			m.fail(text.err)
		}
		return
	}

	origin := m.source.Path()
	for _, object := range result.Objects {
		object.Origin = origin
	}
	for i := range result.Logs {
		result.Logs[i].Origin = origin
	}
	m.found.Objects, m.found.Problems, m.found.Logs = result.Objects, result.Problems, result.Logs
	l.logs.keep(result.Logs)
	m.lists, m.untyped, m.wrapped = result.Lists, result.Untyped, result.Wrapped
	m.whole = len(result.Problems) == 0 && (len(result.Lists) == 1 || len(result.Lists) == 0 && (isSequence || len(result.Objects) > 1))
}

// isLive reports whether an API server has had the object.
func isLive(object *snapshot.Object) bool { return object.UID != "" || object.ResourceVersion != "" }

// wellFormed accepts YAML, JSON, JSON Lines and the JSON with comments that editors' settings are in.
func wellFormed(text []byte) bool {
	if gjson.ValidBytes(text) {
		return true
	}
	lines := true
	for line := range bytes.Lines(text) {
		line = bytes.TrimSpace(line)
		if hasAnyPrefix(line, "//", "/*") {
			return true
		}
		lines = lines && (len(line) == 0 || gjson.ValidBytes(line))
	}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	for !lines {
		if err := decoder.Decode(&yaml.Node{}); err != nil {
			return errors.Is(err, io.EOF)
		}
	}
	return true
}
