package loader

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"sync"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/loader/layout"
	"github.com/condcheck/condcheck/internal/loader/stream"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// member is one file. It is read on the strength of its own path; whether it belongs to a bundle is settled later.
type member struct {
	source health.Source
	path   []string
	// order tells apart the entries of an archive that have one path.
	order int
	// named is set on what the user asked for, which must be a dump.
	named    bool
	claims   []layout.Claim
	modified time.Time
	// unwanted is set where the bundle around the file is known already, and has no use for archives there.
	unwanted bool

	// unread says why the file was not parsed, and holds what it turned out to be if it was.
	unread string
	holds  stream.Content
	found  snapshot.Input
	// mentionsObjects is set if the start of the file has something from a cluster in it, in whatever form.
	mentionsObjects bool
	// archive is set if found is what a nested archive held.
	archive bool
	// link is set on a symbolic link in an archive.
	link bool
	// obstacle is set on what could not be read as a file, and may hide part of a bundle.
	obstacle bool
	lists    []stream.List
	// whole is set if the file was one list, read to its end.
	whole    bool
	record   []byte
	recorded bool
}

// contents are a file's bytes.
type contents struct {
	io.Reader
	// size is 0 if unknown.
	size int64
	// file is set for a regular file, which can be read out of order.
	file io.ReaderAt
}

const (
	// headSize is how much of a file is looked at to tell what it is.
	headSize = 16 << 10
	// maxRecordSize bounds what is kept of a collector's notes on its own run.
	maxRecordSize = 1 << 20
)

var buffers = sync.Pool{New: func() any { return new([headSize]byte) }}

func (m *member) classify(path []string, manifests bool) {
	m.path = path
	if manifests || len(path) == 0 {
		return
	}
	if bare := trimCompression(m.name()); bare != m.name() {
		path = append(slices.Clone(path[:len(path)-1]), bare)
	}
	m.claims = layout.Claims(path)
}

func (m *member) name() string {
	if len(m.path) == 0 {
		return ""
	}
	return m.path[len(m.path)-1]
}

func (m *member) claimedAs(role layout.Role) *layout.Claim {
	for i := range m.claims {
		if m.claims[i].Role == role {
			return &m.claims[i]
		}
	}
	return nil
}

// fail notes what kept a file from being read. It may have been a dump, and so counts as one.
func (m *member) fail(err error) {
	m.holds, m.found.Problems = stream.Dump, append(m.found.Problems, problemAt(m.source, err))
}

func (l *loader) readFile(ctx context.Context, m *member) {
	file, err := os.Open(m.source.File)
	if err != nil {
		if m.named || !isLogName(m.name()) {
			m.fail(err)
		} else {
			m.unread = "is a log that cannot be opened"
		}
		return
	}
	defer func() { _ = file.Close() }()
	body := contents{Reader: l.metered(ctx, file)}
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		if !m.named && slices.ContainsFunc(l.skip, func(skipped os.FileInfo) bool { return os.SameFile(skipped, info) }) {
			m.unread = isOfThisRun
			return
		}
		body.size, body.file = info.Size(), file
	}
	l.read(ctx, m, body, nil)
}

// peek returns the start of a file, and a reader of all of it. Both are valid until release is called.
func peek(r io.Reader) (head []byte, all io.Reader, release func(), err error) {
	buffer, _ := buffers.Get().(*[headSize]byte)
	count := 0
	for count < headSize && err == nil {
		var n int
		n, err = r.Read(buffer[count:])
		count += n
	}
	if err != nil {
		r = failing{err}
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return buffer[:count], io.MultiReader(bytes.NewReader(buffer[:count]), r), func() { buffers.Put(buffer) }, err
}

// read fills in what a file holds. The budget is nil outside archives.
func (l *loader) read(ctx context.Context, m *member, body contents, within *budget) {
	if l.stopped(ctx) {
		return
	}
	head, all, release, err := peek(body.Reader)
	defer release()
	body.Reader = all
	switch format := packingOf(head); {
	case format != nil && m.unwanted:
	case format != nil:
		l.unpack(ctx, m, format, body, within)
	case err != nil && (len(head) == 0 || bytes.IndexByte(head, 0) >= 0):
		// Too little is left to tell what the file was.
		m.fail(err)
	default:
		body.Reader = transform.NewReader(all, unicode.BOMOverride(transform.Nop))
		l.readText(ctx, m, body)
	}
}

func (l *loader) readText(ctx context.Context, m *member, body contents) {
	if m.claimedAs(layout.Record) != nil && !m.named {
		// The file is read on, since a dump or a log may have the same name.
		record, err := io.ReadAll(io.LimitReader(body.Reader, maxRecordSize))
		if err != nil {
			m.fail(err)
			return
		}
		m.record, m.recorded = bytes.TrimRight(record, "\x00"), true
		body.Reader = io.MultiReader(bytes.NewReader(record), body.Reader)
	}
	if claim := m.claimedAs(layout.Log); claim != nil && !m.named {
		l.readLog(m, claim, body)
		return
	}
	head, all, release, err := peek(body.Reader)
	defer release()
	body.Reader, m.mentionsObjects = all, mentionsObjects(head)
	switch reason := notWorthParsing(m, head); {
	case reason == "":
		l.readDump(ctx, m, head, body)
	case err != nil && reason != isLog:
		m.fail(err)
	default:
		m.unread = reason
	}
}
