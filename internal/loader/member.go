package loader

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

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

	found snapshot.Input
	// archive is set if found is what a nested archive held.
	archive bool
	// link is set on a symbolic link in an archive.
	link bool
	// obstacle is set on what could not be read as a file, and may hide part of a bundle.
	obstacle bool
	empty    bool
	lists    []stream.List
	// untyped is about objects from a cluster that were skipped. That is a problem only outside bundles.
	untyped *health.Problem
	// wrapped is set if objects from a cluster are inside some other data.
	wrapped bool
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

var buffers = sync.Pool{New: func() any { return bufio.NewReaderSize(nil, 2*headSize) }}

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

func (m *member) fail(err error) {
	m.found.Problems = append(m.found.Problems, problemAt(m.source, err))
}

func (l *loader) readFile(ctx context.Context, m *member) {
	file, err := os.Open(m.source.File)
	if err != nil {
		if m.named || nameClass(m.name()) != logName {
			m.fail(err)
		} else {
			m.found.Notices = append(m.found.Notices, problemAt(m.source, err).String())
		}
		return
	}
	defer func() { _ = file.Close() }()
	body := contents{Reader: l.metered(ctx, file)}
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		if !m.named && slices.ContainsFunc(l.skip, func(skipped os.FileInfo) bool { return os.SameFile(skipped, info) }) {
			return
		}
		body.size, body.file = info.Size(), file
	}
	l.read(ctx, m, body, nil)
}

// read fills in what a file holds. The budget is nil outside archives.
func (l *loader) read(ctx context.Context, m *member, body contents, within *budget) {
	if l.stopped(ctx) {
		return
	}
	buffered, _ := buffers.Get().(*bufio.Reader)
	buffered.Reset(body.Reader)
	defer func() {
		buffered.Reset(nil)
		buffers.Put(buffered)
	}()
	body.Reader = buffered
	head, err := buffered.Peek(headSize)
	if errors.Is(err, io.EOF) {
		err = nil
	}
	if format := packingOf(head); format != nil {
		if !m.unwanted {
			l.unpack(ctx, m, format, body, within)
		}
		return
	}
	if err != nil && (len(head) == 0 || bytes.IndexByte(head, 0) >= 0) {
		// Too little is left to tell what the file was.
		m.fail(err)
		return
	}
	if claim := m.claimedAs(layout.Log); claim != nil && !m.named {
		l.readLog(m, claim, body)
		return
	}

	how := sniff(m, head)
	if m.claimedAs(layout.Record) != nil && !m.named {
		// Reading on overwrites the head. The file is still parsed, since a dump may have the same name.
		head = bytes.Clone(head)
		record, err := io.ReadAll(io.LimitReader(buffered, maxRecordSize))
		if err != nil {
			m.fail(err)
			return
		}
		m.record, m.recorded = bytes.TrimRight(record, "\x00"), true
		body.Reader = io.MultiReader(bytes.NewReader(record), buffered)
	}
	if how != skipFile {
		l.readDump(ctx, m, how, head, body)
	} else if err != nil && nameClass(m.name()) != logName {
		m.fail(err)
	}
}

func trimCompression(name string) string {
	for _, extension := range []string{".gz", ".zst", ".bz2"} {
		if cut := len(name) - len(extension); cut > 0 && strings.EqualFold(name[cut:], extension) {
			return name[:cut]
		}
	}
	return name
}
