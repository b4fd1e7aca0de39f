package loader

import (
	"bufio"
	"bytes"
	"compress/bzip2"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"github.com/mikelolasagasti/xz"

	"github.com/condcheck/condcheck/internal/health"
	"github.com/condcheck/condcheck/internal/loader/stream"
	"github.com/condcheck/condcheck/internal/snapshot"
)

// packing is a format of archive or compression. One with no decompressor is tar, zip or not supported.
type packing struct {
	name       string
	magic      string
	decompress func(io.Reader) (io.ReadCloser, error)
}

var (
	tarPacking = &packing{name: "tar"}
	packings   = []packing{
		{"gzip", "\x1f\x8b", openGzip},
		{"zstd", "\x28\xb5\x2f\xfd", openZstd},
		// Parallel compressors begin with a frame that is to be skipped.
		{"zstd", "\x50\x2a\x4d\x18", openZstd},
		{"bzip2", "BZh", func(r io.Reader) (io.ReadCloser, error) { return io.NopCloser(bzip2.NewReader(r)), nil }},
		{"zip", "PK\x03\x04", nil},
		{"zip", "PK\x05\x06", nil},
		{"xz", "\xfd7zXZ\x00", openXZ},
		{"7z", "7z\xbc\xaf\x27\x1c", nil},
		{"RAR", "Rar!\x1a\x07", nil},
	}
)

// packingOf tells the format by content, and returns nil for a plain file.
func packingOf(head []byte) *packing {
	if isTarHeader(head) {
		return tarPacking
	}
	for i := range packings {
		if hasAnyPrefix(head, packings[i].magic) {
			return &packings[i]
		}
	}
	return nil
}

// unpack reads an archive or a compressed file. The outermost one opens the budget, and answers for it.
func (l *loader) unpack(ctx context.Context, m *member, format *packing, body contents, within *budget) {
	if within == nil {
		within = &budget{expanded: l.Limits.expanded(), members: l.Limits.members()}
		defer func() {
			if refusal := within.refusal(); refusal != nil {
				m.found = snapshot.Input{}
				m.fail(refusal)
			}
		}()
	}
	inner := &budget{expanded: within.expanded, members: within.members, depth: within.depth + 1}
	switch {
	case inner.depth > maxArchiveDepth:
		message := fmt.Sprintf("is packed more than %d layers deep; unpack the outer ones first", maxArchiveDepth)
		m.fail(health.Problem{Type: health.OverLimit, Message: message})
	case format.decompress != nil:
		plain, err := format.decompress(body.Reader)
		if err != nil {
			m.fail(damage(err))
			return
		}
		defer func() { _ = plain.Close() }()
		l.read(ctx, m, contents{Reader: charged(unpacked(ctx, plain), inner.expanded)}, inner)
	case format == tarPacking:
		m.archive, m.holds, m.found = true, stream.Dump, l.readTar(ctx, m.source, body, inner)
	case format.name == "zip":
		m.archive, m.holds, m.found = true, stream.Dump, l.readZip(ctx, m.source, body, inner)
	case !m.named && isLogName(m.name()):
		m.unread = isLog
	default:
		m.fail(health.Problem{Type: health.Unreadable, Message: "is packed with " + format.name + ", which condcheck does not read; unpack it first"})
	}
}

// maxWindow is what zstd accepts without a flag, and twice what xz -9 uses. A header may ask for gigabytes.
const maxWindow = 128 << 20

func openXZ(r io.Reader) (io.ReadCloser, error) {
	plain, err := xz.NewReader(r, maxWindow)
	return io.NopCloser(plain), err
}

func openZstd(r io.Reader) (io.ReadCloser, error) {
	decoder, err := zstd.NewReader(r, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow))
	if err != nil {
		return nil, err
	}
	return decoder.IOReadCloser(), nil
}

// gzipStreams reads concatenated streams, and allows the zeros with which bsdtar pads what it writes to a pipe.
type gzipStreams struct {
	current *gzip.Reader
	source  *bufio.Reader
}

func openGzip(r io.Reader) (io.ReadCloser, error) {
	source := bufio.NewReader(r)
	current, err := gzip.NewReader(source)
	if err != nil {
		return nil, err
	}
	current.Multistream(false)
	return &gzipStreams{current, source}, nil
}

func (g *gzipStreams) Read(p []byte) (int, error) {
	for {
		n, err := g.current.Read(p)
		if !errors.Is(err, io.EOF) {
			return n, err
		}
		if n > 0 {
			return n, nil
		}
		if err := skipZeros(g.source); err != nil {
			return 0, err
		}
		if err := g.current.Reset(g.source); err != nil {
			return 0, err
		}
		g.current.Multistream(false)
	}
}

func (g *gzipStreams) Close() error { return g.current.Close() }

// skipZeros returns io.EOF if nothing else follows.
func skipZeros(r *bufio.Reader) error {
	for {
		block, err := r.Peek(r.Size())
		rest := bytes.TrimLeft(block, "\x00")
		_, _ = r.Discard(len(block) - len(rest))
		if len(rest) > 0 {
			return nil
		}
		if err != nil {
			return err
		}
	}
}
